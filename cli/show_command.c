/* tdgen show: chosen records as text, as JSON or as pictures. */
#include "backends/show/diagram.h"
#include "backends/show/graph.h"
#include "backends/show/records.h"
#include "backends/show/table.h"
#include "backends/show/uses.h"
#include "backends/support/pattern.h"
#include "cli/inspection.h"
#include "roots/paths.h"

static const option show_option_table[] = {
    { .name = "class", .value = "CLASS,...", .help = "only records of these classes" },
    { .name = "where",
      .value = "EXPRESSION",
      .help = "only defs of which this is true, with their fields in scope" },
    { .name = "fields", .value = "FIELD,...", .help = "only these fields" },
    { .name = "own", .help = "only what the file itself defines" },
    { .name = "changed", .help = "only fields that differ from their class's default" },
    { .name = "names", .help = "print only names, one to a line" },
    { .name = "table",
      .value = "text|tsv",
      .value_is_optional = true,
      .help = "print a line for each record, with --fields as columns" },
    { .name = "uses",
      .value = "NAME,...",
      .help = "list where these classes, multiclasses, defs or fields are used" },
    { .name = "layout",
      .value = "text|svg",
      .value_is_optional = true,
      .help = "draw each encoding as a bit diagram" },
    { .name = "graph", .help = "write the records' ancestry as Graphviz DOT" },
    { .name = "json", .help = "write the records, layouts or uses as JSON" },
    { 0 },
};

typedef enum show_format {
    SHOW_RECORDS,
    SHOW_RECORDS_JSON,
    SHOW_NAMES,
    SHOW_TABLE,
    SHOW_TABLE_TSV,
    SHOW_LAYOUT,
    SHOW_LAYOUT_SVG,
    SHOW_LAYOUT_JSON,
    SHOW_GRAPH
} show_format;

/* False after reporting two options that exclude each other. */
static bool check_forms(const arguments *args)
{
    static const char *const clashes[][2] = {
        { "graph", "json" },  { "graph", "layout" },  { "names", "json" },   { "names", "layout" },
        { "names", "graph" }, { "table", "json" },    { "table", "layout" }, { "table", "graph" },
        { "table", "names" }, { "table", "changed" }, { "uses", "layout" },  { "uses", "graph" },
        { "uses", "names" },  { "uses", "table" },    { "uses", "class" },   { "uses", "where" },
        { "uses", "fields" }, { "uses", "changed" },
    };
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (option_given(args, clashes[i][0]) && option_given(args, clashes[i][1]))
            return report_error(args->report, "--%s cannot go with --%s", clashes[i][0],
                                clashes[i][1]);
    if (option_given(args, "uses") &&
        (args->operands.count > 1 || option_items(args, "uses").count == 0))
        return report_error(args->report,
                            "--uses takes the names, and no pattern may follow the file");
    return true;
}

static bool choose_table(const arguments *args, show_format *format)
{
    const char *style = option_value(args, "table");
    if (*style && strcmp(style, "text") != 0 && strcmp(style, "tsv") != 0)
        return report_error(args->report, "--table takes 'text' or 'tsv', not '%s'", style);
    *format = strcmp(style, "tsv") == 0 ? SHOW_TABLE_TSV : SHOW_TABLE;
    return option_given(args, "fields") ||
           report_error(args->report, "--table needs --fields, to name its columns");
}

/* False after reporting a mistake. */
static bool choose_format(const arguments *args, show_format *format)
{
    const char *layout = option_value(args, "layout"), *output = option_value(args, "o");
    bool json = option_given(args, "json"), graph = option_given(args, "graph");
    if (!check_forms(args))
        return false;
    if (option_given(args, "table"))
        return choose_table(args, format);
    if (layout && *layout && json)
        return report_error(args->report, "--layout=%s cannot go with --json", layout);

    if (option_given(args, "names"))
        *format = SHOW_NAMES;
    else if (!layout)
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
                         .conditions = option_values(args, "where"),
                         .own_file = option_given(args, "own") ? opened->file : NULL,
                         .changed = option_given(args, "changed") };
}

static bool is_picture(show_format format)
{
    return format == SHOW_LAYOUT || format == SHOW_LAYOUT_SVG || format == SHOW_GRAPH;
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
    if (is_picture(format) && !name_constants(td, call->memory, &diagrams))
        return false;
    buffer *out = inspection_output(call, td);
    if (!out)
        return false;

    switch (format) {
    case SHOW_RECORDS:
        show_records(out, call->color, &query, &records);
        break;
    case SHOW_RECORDS_JSON:
        show_records_json(out, &query, &records);
        break;
    case SHOW_NAMES:
        show_names(out, &records);
        break;
    case SHOW_TABLE:
    case SHOW_TABLE_TSV:
        show_table(out, call->color, format == SHOW_TABLE ? TABLE_ALIGNED : TABLE_TSV, &query,
                   &records);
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

static bool show_uses_of(invocation *call, const opened_input *opened)
{
    string_list patterns = option_items(call->args, "uses");
    const char *own_file = option_given(call->args, "own") ? opened->file : NULL;
    used_names found;
    if (!find_uses(opened->td, &patterns, own_file, call->report, call->memory, &found))
        return false;
    buffer *out = inspection_output(call, opened->td);
    if (out && option_given(call->args, "json"))
        show_uses_json(out, &found);
    else if (out)
        show_uses(out, call->color, &found);
    return out;
}

/* Tracking slows an evaluation, and few names need it. A pipe cannot be read again. */
static opened_input open_for_show(invocation *call, show_format format)
{
    const string_list *operands = &call->args->operands;
    bool may_be_a_pipe = operands->count > 1 && !path_is_regular_file(operands->items[0]);
    if (option_given(call->args, "uses") || option_given(call->args, "own") || is_picture(format) ||
        may_be_a_pipe)
        return open_input(call, operands->items[0], TRACK_REFERENCES);
    opened_input opened = open_input(call, operands->items[0], TRACK_NOTHING);
    show_query query = read_query(call->args, &opened);
    return opened.td && query_needs_origins(opened.td, &query)
               ? reopen_input(call, opened, TRACK_REFERENCES)
               : opened;
}

static exit_status run_show(invocation *call)
{
    show_format format = SHOW_RECORDS;
    if (call->args->operands.count == 0)
        return usage_error(call, "show takes a file, then the names or patterns to show");
    if (!choose_format(call->args, &format))
        return STATUS_BAD_USAGE;
    opened_input opened = open_for_show(call, format);
    bool ok = opened.td && (option_given(call->args, "uses") ? show_uses_of(call, &opened)
                                                             : show(call, &opened, format));
    evaluation_abandon(opened.td);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command show_command = {
    .name = "show",
    .usage = "[OPTIONS] FILE.td [PATTERN...]",
    .summary = "print chosen records, or draw their encodings or ancestry",
    .description =
        "A pattern is a name, or has the shell's wildcards: *, ? and [a-z]. Classes and fields\n"
        "may be patterns too. The name of a multiclass or a defm stands for the defs that it "
        "makes.\n",
    .options = show_option_table,
    .accept_options = inputs_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_show,
};
