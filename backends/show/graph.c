#include "backends/show/graph.h"

#include "backends/support/key_index.h"
#include "backends/support/terminal.h"
#include "tdgen-inspect.h"

/* Graphviz refuses very long strings, and nobody could read them. */
enum { MAX_LINE_BYTES = 200, ARGUMENT_LINE_BYTES = 44 };

typedef struct graph {
    buffer *out;
    pool memory;
    key_index numbers; /* of records */
    record_list nodes;
    key_index taken_ids;
    string_list ids;                          /* by node */
    key_index multiclasses, multiclass_edges; /* that have been written */
} graph;

/* For the inside of a quoted string, where `\` starts an escape and `&` an entity. */
static void append_escaped(buffer *out, const char *text)
{
    buffer visible = { 0 };
    size_t length = strlen(text);
    terminal_bytes(&visible, text, length < MAX_LINE_BYTES ? length : MAX_LINE_BYTES);
    for (const char *c = buffer_string(&visible); *c; c++) {
        if (*c == '"' || *c == '\\')
            buffer_char(out, '\\');
        buffer_char(out, *c);
        buffer_text(out, *c == '&' ? "amp;" : "");
    }
    buffer_text(out, length > MAX_LINE_BYTES ? "..." : "");
    buffer_free(&visible);
}

/* The name, unless another node has it: a def may be named like a class. */
static const char *make_id(graph *g, const td_record *record)
{
    buffer id = { 0 };
    append_escaped(&id, td_record_name(record));
    while (key_index_add_name(&g->memory, &g->taken_ids, buffer_string(&id)) < g->ids.count)
        buffer_printf(&id, " %zu", g->ids.count);
    return buffer_finish(&id, &g->memory);
}

static size_t node_of(graph *g, const td_record *record)
{
    size_t node = key_index_add(&g->memory, &g->numbers, &record, sizeof record);
    if (node == g->nodes.count) {
        const char *id = make_id(g, record);
        ARRAY_PUSH(&g->memory, &g->nodes, record);
        ARRAY_PUSH(&g->memory, &g->ids, id);
    }
    return node;
}

/* A class's arguments go under its name, without their "Class:". */
static void write_arguments(buffer *out, const td_record *record)
{
    size_t count = td_record_is_class(record) ? td_class_argument_count(record) : 0, used = 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = td_field_name(td_class_argument(record, i));
        name = strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
        bool wraps = used + strlen(name) > ARGUMENT_LINE_BYTES;
        buffer_text(out, i == 0 ? "\\n<" : wraps ? ",\\n" : ", ");
        append_escaped(out, name);
        used = (wraps ? 0 : used) + strlen(name) + strlen(", ");
    }
    buffer_text(out, count > 0 ? ">" : "");
}

/* No record's id starts like this, since a backslash in a name is doubled. */
static const char *multiclass_node(graph *g, const char *name)
{
    buffer text = { 0 };
    buffer_text(&text, "\\nmulticlass ");
    append_escaped(&text, name);
    const char *id = buffer_finish(&text, &g->memory);
    size_t known = g->multiclasses.count;
    if (key_index_add_name(&g->memory, &g->multiclasses, id) == known)
        buffer_printf(g->out, "  \"%s\" [label=\"%s\", shape=folder, fillcolor=\"#e3f2df\"];\n", id,
                      id + strlen("\\n"));
    return id;
}

/* From a def to the multiclass that its outermost defm named, and on to the one that holds it. */
static void write_multiclasses(graph *g, const td_record *record, const char *from)
{
    td_multiclass_step step;
    for (size_t i = 0; (step = td_record_multiclass(record, i)).multiclass; i++) {
        const char *to = multiclass_node(g, step.multiclass);
        const char *edge = pool_printf(
            &g->memory, "  \"%s\" -> \"%s\" [style=dashed%s];\n", from, to,
            step.is_defm ? ", label=\" defm\", fontname=\"Helvetica\", fontsize=9" : "");
        size_t known = g->multiclass_edges.count;
        if (key_index_add_name(&g->memory, &g->multiclass_edges, edge) == known)
            buffer_text(g->out, edge);
        from = to;
    }
}

static void write_node(graph *g, size_t node, bool was_asked_for)
{
    const td_record *record = g->nodes.items[node];
    buffer_printf(g->out, "  \"%s\" [label=\"", g->ids.items[node]);
    append_escaped(g->out, td_record_name(record));
    write_arguments(g->out, record);
    buffer_printf(g->out, "\"%s%s];\n",
                  td_record_is_class(record) ? "" : ", style=\"filled,rounded\"",
                  was_asked_for ? ", fillcolor=\"#ffe9a8\"" : "");

    td_record_span parents = td_record_parents(record);
    for (size_t i = 0; i < parents.count; i++) {
        size_t parent = node_of(g, parents.items[i]);
        buffer_printf(g->out, "  \"%s\" -> \"%s\";\n", g->ids.items[node], g->ids.items[parent]);
    }
    write_multiclasses(g, record, g->ids.items[node]);
}

void show_graph(buffer *out, const record_list *records)
{
    graph g = { .out = out };
    buffer_text(out, "digraph ancestry {\n"
                     "  rankdir=BT;\n"
                     "  node [shape=box, style=filled, fillcolor=\"#e8f0fa\", "
                     "fontname=\"Helvetica\", fontsize=11];\n"
                     "  edge [arrowhead=empty, color=\"#555555\"];\n");
    for (size_t i = 0; i < records->count; i++)
        node_of(&g, records->items[i]);
    for (size_t node = 0; node < g.nodes.count; node++)
        write_node(&g, node, node < records->count);
    buffer_text(out, "}\n");
    pool_free(&g.memory);
}
