/* tdgen eval: the value of one expression. */
#include "backends/explain/explain.h"
#include "cli/inspection.h"

static const option eval_option_table[] = {
    { .name = "type", .help = "print the value's type too" },
    { .name = "trace", .help = "print the steps to the value too" },
    DEPTH_OPTION,
    { .name = "json", .help = "write the value, its type and any steps as JSON" },
    { 0 },
};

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
    const td_step *steps = NULL;
    if (option_given(call->args, "trace") && !(steps = td_trace_term(td, answer.term, depth)))
        return false;

    buffer *out = inspection_output(call, td);
    if (out && option_given(call->args, "json"))
        write_value_json(out, answer.value, steps);
    else if (out)
        write_text(call, out, answer.value, steps);
    return out;
}

/* Only a trace needs the file's origins. */
static td_context *open_context(invocation *call, const char *path)
{
    return path && !option_given(call->args, "trace") ? open_input(call, path, TRACK_NOTHING).td
                                                      : open_for_inspection(call, path);
}

static exit_status run_eval(invocation *call)
{
    const string_list *operands = &call->args->operands;
    size_t depth = DEFAULT_DEPTH;
    if (operands->count < 1 || operands->count > 2)
        return usage_error(call, "eval takes an expression, as one word, and then perhaps a file");
    if (!read_depth(call->args, &depth))
        return STATUS_BAD_USAGE;
    td_context *td = open_context(call, operands->count == 2 ? operands->items[1] : NULL);
    bool ok = td && answer_query(call, td, depth);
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
    .accept_options = inputs_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_eval,
};
