/* The default command: evaluate one file, then run the actions. */
#include "cli/actions.h"
#include "cli/command.h"
#include "cli/depfile.h"
#include "cli/rules.h"

#include <unistd.h>

/* LLVM's builds pass these, and they bear only on its C++ generators. */
static const option ignored_options[] = {
    { .name = "long-string-literals", .is_boolean = true, .help = "has no effect" },
    { .name = "asmparsernum", .value = "N", .help = "has no effect" },
    { 0 },
};

typedef struct chosen_action {
    const action *row;
    const char *folder; /* NULL if it writes to the main output */
} chosen_action;

/* What the command line asks for. */
typedef struct plan {
    ARRAY(chosen_action) actions;
    backend_options options;
    const char *output;  /* NULL if only folders are filled */
    const char *depfile; /* or NULL */
    bool streams, needs_origins;
} plan;

static void accept_options(arguments *args)
{
    for (const action *row = actions; row->flag.name; row++)
        arguments_accept(args, "Actions", &row->flag);
    arguments_accept_table(args, "Options of the actions", backend_option_table);
    depfile_accept_options(args);
    arguments_accept_table(args, "For command lines written for llvm-tblgen", ignored_options);
}

/* ---- Planning ---- */

static void choose_action(pool *memory, plan *work, const action *row, const char *value)
{
    chosen_action chosen = { row, row->flag.value ? value : NULL };
    for (size_t i = 0; i < work->actions.count; i++) {
        if (work->actions.items[i].row == row) {
            work->actions.items[i] = chosen;
            return;
        }
    }
    ARRAY_PUSH(memory, &work->actions, chosen);
    work->needs_origins |= row->needs_origins;
    work->streams &= row->streams;
    if (!chosen.folder && !work->output)
        work->output = "-";
}

static bool choose_actions(const arguments *args, plan *work)
{
    for (size_t i = 0; i < args->given.count; i++) {
        given_option given = args->given.items[i];
        for (const action *row = actions; row->flag.name; row++) {
            if (given.definition != &row->flag)
                continue;
            if (row->flag.value && !given.value[0])
                return report_error(args->report, "--%s needs a folder", row->flag.name);
            choose_action(args->memory, work, row, given.value);
        }
    }
    if (work->actions.count == 0)
        choose_action(args->memory, work, &actions[0], NULL);
    return true;
}

static bool check_operands(const arguments *args)
{
    if (args->operands.count == 0 && isatty(STDIN_FILENO))
        return report_error(args->report, "no input file; see 'tdgen --help', or try 'tdgen repl'");
    if (args->operands.count <= 1)
        return true;

    td_suggestions near = { .wanted = args->operands.items[0] };
    for (size_t i = 0; subcommands[i]; i++)
        td_suggest(&near, subcommands[i]->name);
    if (near.count)
        return report_error(args->report, "unknown command '%s'%s", near.wanted,
                            did_you_mean(args->memory, &near));
    return report_error(args->report, "expected one input file, but got '%s' and '%s'",
                        args->operands.items[0], args->operands.items[1]);
}

static bool make_plan(const arguments *args, plan *work)
{
    *work = (plan){ .output = option_value(args, "o"),
                    .depfile = option_value(args, "d"),
                    .streams = true };
    if (!check_operands(args) || !choose_actions(args, work) ||
        !read_backend_options(args, &work->options) ||
        !option_number(args, "asmparsernum", 0, UINT32_MAX, &(uint64_t){ 0 }))
        return false;
    if (work->depfile && work->output && strcmp(work->output, "-") == 0)
        return report_error(args->report, "-d needs -o, to name the target of its rule");
    return true;
}

/* ---- Running ---- */

static buffer *open_in_folder(const backend_job *job, const char *name)
{
    const char *separator = job->folder[strlen(job->folder) - 1] == '/' ? "" : "/";
    return outputs_hold(job->outputs,
                        pool_printf(job->memory, "%s%s%s", job->folder, separator, name));
}

static bool run_backends(invocation *call, const plan *work, td_context *td)
{
    buffer *out = NULL;
    if (work->output) {
        out = (work->streams ? outputs_stream : outputs_hold)(call->outputs, work->output);
        if (!out)
            return false;
    }
    for (size_t i = 0; i < work->actions.count; i++) {
        chosen_action chosen = work->actions.items[i];
        backend_job job = {
            .td = td, .report = call->report, .memory = call->memory, .options = work->options
        };
        if (chosen.folder) {
            job.open_file = open_in_folder;
            job.folder = chosen.folder;
            job.outputs = call->outputs;
            ARRAY_PUSH(call->memory, &call->outputs->folders, chosen.folder);
        } else {
            job.out = out;
        }
        phase_begin(call->timer, chosen.row->flag.name);
        if (!chosen.row->run(&job) || call->report->errors)
            return false;
    }
    return true;
}

/* The rule's target is the file of -o, which comes first; without one, every file of the folder. */
static bool add_depfile(invocation *call, const plan *work, const td_context *td)
{
    string_list targets = { 0 };
    for (size_t i = 0; i < (work->output ? 1 : call->outputs->files.count); i++)
        ARRAY_PUSH(call->memory, &targets, call->outputs->files.items[i]->path);
    return depfile_add(call, td, &targets, work->options.input);
}

static bool carry_out(invocation *call, const plan *work, td_context *td)
{
    if (work->needs_origins)
        td_track_origins(td);
    if (!evaluation_add_file(td, work->options.input, call->report) ||
        !add_rules(td, option_value(call->args, "rules"), &call->evaluation, call->report) ||
        !run_backends(call, work, td))
        return false;

    return (!work->depfile || add_depfile(call, work, td)) && invocation_spare_sources(call, td);
}

static exit_status run(invocation *call)
{
    plan work;
    if (!make_plan(call->args, &work))
        return STATUS_BAD_USAGE;
    td_context *td = evaluation_new_context(&call->evaluation, call->report);
    bool ok = td && carry_out(call, &work, td);
    evaluation_abandon(td);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command actions_command = {
    .usage = "[OPTIONS] [FILE.td | -]",
    .description = "Evaluates a TableGen file, then runs the actions in the order given.\n",
    .accept_options = accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run,
};
