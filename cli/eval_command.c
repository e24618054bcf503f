/* tdgen eval: the value of one expression. */
#include "backends/explain/explain.h"
#include "cli/depfile.h"
#include "cli/inspection.h"

static const option eval_option_table[] = {
    { .name = "raw", .help = "print a string as it is, with no quotes and no line end" },
    { .name = "type", .help = "print the value's type too" },
    { .name = "trace", .help = "print the steps to the value too" },
    DEPTH_OPTION,
    { .name = "json", .help = "write the value, its type and any steps as JSON" },
    { 0 },
};

static void accept_options(arguments *args)
{
    depfile_accept_options(args);
    inputs_accept_options(args);
}

static void write_text(const invocation *call, buffer *out, const td_value *value,
                       const td_step *steps)
{
    write_value(out, value);
    if (option_given(call->args, "type"))
        buffer_printf(out, "type: %s\n", type_name_of(value));
    if (steps) {
        buffer_char(out, '\n');
        write_steps(out, call->color, steps);
    }
}

static bool answer_query(invocation *call, td_context *td, size_t depth)
{
    const char *text = call->args->operands.items[0];
    td_query query = { .name = "<expression>", .text = text, .length = strlen(text) };
    td_answer answer = td_evaluate_query(td, &query);
    if (answer.outcome != TD_SUCCEEDED)
        return false;
    if (!answer.value)
        return report_error(call->report, "there is no expression to evaluate");
    bool is_raw = option_given(call->args, "raw");
    if (is_raw && td_value_kind_of(answer.value) != TD_VALUE_STRING)
        return report_error(call->report,
                            "--raw needs a string, but the value is of type %s; !interleave joins "
                            "a list, and !repr spells any value",
                            type_name_of(answer.value));
    const td_step *steps = NULL;
    if (option_given(call->args, "trace") && !(steps = td_trace_term(td, answer.term, depth)))
        return false;

    buffer *out = inspection_output(call, td);
    if (out && is_raw)
        buffer_bytes(out, td_value_string(answer.value), td_value_count(answer.value));
    else if (out && option_given(call->args, "json"))
        write_value_json(out, answer.value, steps);
    else if (out)
        write_text(call, out, answer.value, steps);
    return out;
}

/* Only a trace needs the file's origins. A build must read no file that it did not name. */
static td_context *open_context(invocation *call, const char *path)
{
    const arguments *args = call->args;
    if (!path)
        return open_for_inspection(call, NULL);
    tracking tracked = option_given(args, "trace") ? TRACK_ORIGINS : TRACK_NOTHING;
    if (option_given(args, "d") || (option_given(args, "raw") && option_given(args, "o")))
        return open_input_as_given(call, path, tracked).td;
    return open_input(call, path, tracked).td;
}

static bool check_options(const arguments *args)
{
    static const char *const not_with_raw[] = { "type", "trace", "json" };
    for (size_t i = 0; i < COUNT_OF(not_with_raw); i++)
        if (option_given(args, "raw") && option_given(args, not_with_raw[i]))
            return report_error(args->report, "--raw cannot go with --%s", not_with_raw[i]);
    const char *output = option_value(args, "o");
    if (option_given(args, "d") && (!output || strcmp(output, "-") == 0))
        return report_error(args->report, "-d needs -o, to name the target of its rule");
    return true;
}

static bool add_depfile(invocation *call, const td_context *td, const char *path)
{
    const char *target = option_value(call->args, "o");
    return !option_given(call->args, "d") ||
           (depfile_add(call, td, &(string_list){ &target, 1, 1 }, path ? path : "-") &&
            invocation_spare_sources(call, td));
}

static exit_status run_eval(invocation *call)
{
    const string_list *operands = &call->args->operands;
    size_t depth = DEFAULT_DEPTH;
    if (operands->count < 1 || operands->count > 2)
        return usage_error(call, "eval takes an expression, as one word, and then perhaps a file");
    if (!read_depth(call->args, &depth) || !check_options(call->args))
        return STATUS_BAD_USAGE;
    const char *path = operands->count == 2 ? operands->items[1] : NULL;
    td_context *td = open_context(call, path);
    bool ok = td && answer_query(call, td, depth) && add_depfile(call, td, path);
    evaluation_abandon(td);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command eval_command = {
    .name = "eval",
    .usage = "[OPTIONS] EXPRESSION [FILE.td]",
    .summary = "print the value of an expression",
    .description =
        "The expression may use all that the file defines. Statements may come before it.\n",
    .options = eval_option_table,
    .accept_options = accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_eval,
};
