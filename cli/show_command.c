/* tdgen show: chosen records as text, as JSON or as pictures. */
#include "backends/show/diagram.h"
#include "backends/show/graph.h"
#include "backends/show/records.h"
#include "backends/support/pattern.h"
#include "cli/inputs.h"

static const option show_option_table[] = {
    { .name = "class", .value = "CLASS,...", .help = "only records of these classes" },
    { .name = "fields", .value = "FIELD,...", .help = "only these fields" },
    { .name = "own", .help = "only what the file itself defines" },
    { .name = "changed", .help = "only fields that differ from their class's default" },
    { .name = "layout",
      .value = "text|svg",
      .value_is_optional = true,
      .help = "draw each encoding as a bit diagram" },
    { .name = "graph", .help = "write the records' ancestry as Graphviz DOT" },
    { .name = "json", .help = "write the records or layouts as JSON" },
    { 0 },
};

typedef enum show_format {
    SHOW_RECORDS,
    SHOW_RECORDS_JSON,
    SHOW_LAYOUT,
    SHOW_LAYOUT_SVG,
    SHOW_LAYOUT_JSON,
    SHOW_GRAPH
} show_format;

/* False after reporting a mistake. */
static bool choose_format(const arguments *args, show_format *format)
{
    const char *layout = option_value(args, "layout"), *output = option_value(args, "o");
    bool json = option_given(args, "json"), graph = option_given(args, "graph");
    if (graph && (layout || json))
        return report_error(args->report, "--graph cannot go with --%s", json ? "json" : "layout");
    if (layout && *layout && json)
        return report_error(args->report, "--layout=%s cannot go with --json", layout);

    if (!layout)
        *format = graph ? SHOW_GRAPH : json ? SHOW_RECORDS_JSON : SHOW_RECORDS;
    else if (json)
        *format = SHOW_LAYOUT_JSON;
    else if (strcmp(layout, "svg") == 0 || (!*layout && output && pattern_matches("*.svg", output)))
        *format = SHOW_LAYOUT_SVG;
    else if (strcmp(layout, "text") == 0 || !*layout)
        *format = SHOW_LAYOUT;
    else
        return report_error(args->report, "--layout takes 'text' or 'svg', not '%s'", layout);
    return true;
}

static show_query read_query(const arguments *args, const opened_input *opened)
{
    return (show_query){ .names = { .items = args->operands.items + 1,
                                    .count = args->operands.count - 1 },
                         .classes = option_items(args, "class"),
                         .fields = option_items(args, "fields"),
                         .own_file = option_given(args, "own") ? opened->file : NULL,
                         .changed = option_given(args, "changed") };
}

static bool show(invocation *call, const opened_input *opened, show_format format)
{
    td_context *td = opened->td;
    show_query query = read_query(call->args, opened);
    record_list records;
    diagram_list diagrams = { 0 };
    if (!select_records(td, &query, call->report, call->memory, &records) ||
        (option_given(call->args, "layout") &&
         !make_diagrams(td, &records, call->report, call->memory, &diagrams)))
        return false;
    buffer *out = invocation_output(call);
    if (!out || !invocation_spare_sources(call, td))
        return false;

    switch (format) {
    case SHOW_RECORDS:
        show_records(out, call->color, &query, &records);
        break;
    case SHOW_RECORDS_JSON:
        show_records_json(out, &query, &records);
        break;
    case SHOW_LAYOUT:
        draw_diagrams_text(out, call->color, &diagrams);
        break;
    case SHOW_LAYOUT_SVG:
        draw_diagrams_svg(out, &diagrams);
        break;
    case SHOW_LAYOUT_JSON:
        write_diagrams_json(out, &diagrams);
        break;
    case SHOW_GRAPH:
        show_graph(out, &records);
        break;
    }
    return true;
}

static exit_status run_show(invocation *call)
{
    show_format format = SHOW_RECORDS;
    if (call->args->operands.count == 0)
        return usage_error(call, "show takes a file, then the names or patterns to show");
    if (!choose_format(call->args, &format))
        return STATUS_BAD_USAGE;
    opened_input opened = open_input(call, call->args->operands.items[0], TRACK_NOTHING);
    bool ok = opened.td && show(call, &opened, format);
    evaluation_abandon(opened.td);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command show_command = {
    .name = "show",
    .usage = "[OPTIONS] FILE.td [PATTERN...]",
    .summary = "print chosen records, or draw their encodings or ancestry",
    .description =
        "A pattern is a name, or has the shell's wildcards: *, ? and [a-z]. Classes and fields\n"
        "may be patterns too.\n",
    .options = show_option_table,
    .accept_options = inputs_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_show,
};
