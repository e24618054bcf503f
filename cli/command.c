/* What every command shares: the general options, a deep enough stack, and the outputs' fate. */
#include "cli/command.h"

#include "base/stack.h"
#include "cli/help.h"
#include "cli/library_dir.h"

#include <stdlib.h>
#include <unistd.h>

static const option general_options[] = {
    { .name = "o", .value = "FILE", .help = "write to FILE, replacing it only on success" },
    { .name = "write-if-changed",
      .is_boolean = true,
      .help = "leave an output untouched if its text would not change" },
    { .name = "color",
      .value = "WHEN",
      .value_is_optional = true,
      .help = "use colour: always, never or auto" },
    { .name = "time-phases", .is_boolean = true, .help = "print the time that each phase took" },
    { .name = "version", .help = "print the version" },
    { .name = "help", .help = "print this help" },
    { .name = "h", .help = "the same as --help" },
    { 0 },
};

void command_accept_options(const command *chosen, arguments *args)
{
    arguments_accept_table(args, "Options", chosen->options);
    if (chosen->accept_options)
        chosen->accept_options(args);
    evaluation_accept_options(args);
    arguments_accept_table(args, "General options", general_options);
}

static const char *output_path(const arguments *args)
{
    const char *path = option_value(args, "o");
    return path ? path : "-";
}

buffer *invocation_output(invocation *call)
{
    if (!call->output)
        call->output = outputs_stream(call->outputs, output_path(call->args));
    return call->output;
}

bool invocation_spare_sources(const invocation *call, const td_context *td)
{
    for (size_t i = 0; td_included_file(td, i); i++)
        if (!outputs_spare(call->outputs, td_included_file(td, i)))
            return false;
    return true;
}

exit_status usage_error(invocation *call, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    report_error(call->report, "%s", pool_vprintf(call->memory, format, values));
    va_end(values);
    return STATUS_BAD_USAGE;
}

/* ---- Colour ---- */

static bool shows_color(int file)
{
    const char *terminal = getenv("TERM"), *refusal = getenv("NO_COLOR");
    return isatty(file) && terminal && strcmp(terminal, "dumb") != 0 && !(refusal && *refusal);
}

static bool choose_color(invocation *call)
{
    const char *when = option_value(call->args, "color");
    if (!when || strcmp(when, "auto") == 0) {
        call->color = strcmp(output_path(call->args), "-") == 0 && shows_color(STDOUT_FILENO);
        return true;
    }
    bool color = strcmp(when, "always") == 0;
    if (!color && strcmp(when, "never") != 0 && !read_boolean(when, &color))
        return report_error(call->report, "--color takes 'always', 'never' or 'auto', not '%s'",
                            when);
    call->color = call->report->color = color;
    return true;
}

/* ---- Running ---- */

typedef struct task {
    const command *chosen;
    invocation *call;
    exit_status status; /* a command that is given up keeps its failure here */
    sigset_t signal_mask;
} task;

budget_limits command_limits(const evaluation_options *options)
{
    return (budget_limits){ .steps = evaluation_limit(options, TD_OPTION_MAX_STEPS),
                            .memory = evaluation_limit(options, TD_OPTION_MAX_MEMORY) };
}

static void run_chosen(void *argument)
{
    task *work = argument;
    work->status = work->chosen->run(work->call);
}

static void run_task(void *argument)
{
    task *work = argument;
    allow_interrupts(&work->signal_mask);
    budget_guard(command_limits(&work->call->evaluation), work->call->report, run_chosen, work);
}

/* With a little more than an evaluation needs, a small one starts no thread of its own. */
uint64_t command_stack_size(const invocation *call)
{
    enum { SPARE = 1 << 20 };
    return SPARE +
           td_stack_for_limits(evaluation_limit(&call->evaluation, TD_OPTION_MAX_NESTING),
                               evaluation_limit(&call->evaluation, TD_OPTION_MAX_RECURSION));
}

/* The waiting thread holds interrupts, so that they reach the one that has the temporary files. */
static exit_status run_on_deep_stack(const command *chosen, invocation *call)
{
    task work = { chosen, call, chosen->failure, hold_interrupts() };
    td_run_deep(command_stack_size(call), run_task, &work);
    allow_interrupts(&work.signal_mask);
    return work.status;
}

static bool commit_outputs(invocation *call)
{
    phase_begin(call->timer, "write outputs");
    for (size_t i = 0; i < call->args->operands.count; i++)
        if (!outputs_spare(call->outputs, call->args->operands.items[i]))
            return false;
    for (size_t i = 0; i < call->found_inputs.count; i++)
        if (!outputs_spare(call->outputs, call->found_inputs.items[i]))
            return false;
    return outputs_commit(call->outputs);
}

static exit_status run_command(const command *chosen, invocation *call)
{
    if (!choose_color(call) || !evaluation_read_options(call->args, &call->evaluation))
        return STATUS_BAD_USAGE;
    call->outputs->if_changed = option_given(call->args, "write-if-changed");

    phase_begin(call->timer, chosen->name ? chosen->name : "evaluate");
    exit_status status = run_on_deep_stack(chosen, call);
    if (status == STATUS_BAD_USAGE)
        return status;
    if (status != chosen->failure && !commit_outputs(call))
        status = chosen->failure;
    if (option_given(call->args, "time-phases"))
        phases_print(call->timer);
    return status;
}

static exit_status describe_program(const command *chosen, invocation *call)
{
    buffer *out = outputs_hold(call->outputs, "-");
    if (option_given(call->args, "version"))
        buffer_printf(out, "tdgen %s\n", td_version());
    else
        write_help(out, chosen, call->args);
    return outputs_commit(call->outputs) ? STATUS_DONE : chosen->failure;
}

typedef struct launch {
    const command *chosen;
    const string_list *words;
    const char *program;
    arguments *args;
    invocation *call;
    exit_status status;
} launch;

static void parse_and_run(void *argument)
{
    launch *given = argument;
    arguments *args = given->args;
    given->call->evaluation.library_dir = find_library_dir(args->memory, given->program);
    command_accept_options(given->chosen, args);
    if (!arguments_parse(args, given->words))
        given->status = STATUS_BAD_USAGE;
    else if (option_given(args, "help") || option_given(args, "h") || option_given(args, "version"))
        given->status = describe_program(given->chosen, given->call);
    else
        given->status = run_command(given->chosen, given->call);
}

exit_status command_run(const command *chosen, const string_list *words, const char *program)
{
    pool memory = { 0 };
    reporter report = { .color = shows_color(STDERR_FILENO) };
    arguments args = { .memory = &memory, .report = &report };
    output_set outputs = { .memory = &memory, .report = &report };
    phase_timer timer = { .memory = &memory };
    invocation call = {
        .args = &args, .memory = &memory, .report = &report, .outputs = &outputs, .timer = &timer
    };
    launch given = { chosen, words, program, &args, &call, chosen->failure };
    budget_run(parse_and_run, &given);
    outputs_release(&outputs);
    pool_free(&memory);
    return given.status;
}
