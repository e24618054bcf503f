/* tdgen explain: how a record or one of its fields came about. */
#include "backends/explain/explain.h"
#include "cli/inspection.h"

static const option explain_option_table[] = {
    DEPTH_OPTION,
    { .name = "json", .help = "write the explanation as JSON" },
    { 0 },
};

static bool explain_subject(invocation *call, td_context *td, size_t depth)
{
    explanation explained;
    if (!explain(td, call->args->operands.items[1], depth, call->report, call->memory, &explained))
        return false;
    buffer *out = inspection_output(call, td);
    if (out && option_given(call->args, "json"))
        write_explanation_json(out, &explained);
    else if (out)
        write_explanation(out, call->color, &explained);
    return out;
}

static exit_status run_explain(invocation *call)
{
    size_t depth = DEFAULT_DEPTH;
    if (call->args->operands.count != 2)
        return usage_error(call, "explain takes a file, then a name or RECORD.FIELD");
    if (!read_depth(call->args, &depth))
        return STATUS_BAD_USAGE;
    td_context *td = open_input(call, call->args->operands.items[0], TRACK_REFERENCES).td;
    bool ok = td && explain_subject(call, td, depth);
    evaluation_abandon(td);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command explain_command = {
    .name = "explain",
    .usage = "[OPTIONS] FILE.td NAME[.FIELD[{BITS}]]",
    .summary = "tell how a record or a field came by its value",
    .description =
        "For a record: the defm and foreach steps that made it, and its classes with their\n"
        "arguments. For a field: each assignment in order, and the steps to its value. For a\n"
        "class, a multiclass or a defm: the defs that it makes.\n",
    .options = explain_option_table,
    .accept_options = inputs_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_explain,
};
