#include "backends/show/records.h"

#include "backends/dump/json_values.h"
#include "backends/dump/notation.h"
#include "backends/show/value.h"
#include "backends/support/budget.h"
#include "backends/support/origin.h"
#include "backends/support/terminal.h"

static const char *keyword_of(const td_record *record)
{
    return td_record_is_class(record) ? "class" : "def";
}

/* ---- Text ---- */

typedef struct printer {
    buffer *out;
    bool color;
    pool memory;
    buffer raw; /* text from the source, on its way to being made harmless */
} printer;

static void flush_raw(printer *p, terminal_style style, bool keep_lines)
{
    terminal_set_style(p->out, p->color, style);
    if (keep_lines)
        terminal_lines(p->out, p->raw.bytes, p->raw.length);
    else
        terminal_bytes(p->out, p->raw.bytes, p->raw.length);
    terminal_set_style(p->out, p->color, STYLE_PLAIN);
    p->raw.length = 0;
}

static void write_field(printer *p, const td_field *field, const td_value *value)
{
    buffer_text(p->out, "  ");
    write_declarator(&p->raw, field, td_value_is_code(value));
    flush_raw(p, STYLE_PLAIN, false);
    show_value(&p->raw, &p->memory, value);
    flush_raw(p, STYLE_CYAN, td_value_is_code(value));
    buffer_text(p->out, ";\n");
}

static void write_heading(printer *p, const td_record *record)
{
    buffer_printf(&p->raw, "// %s", record_origin(&p->memory, record));
    flush_raw(p, STYLE_DIM, false);
    buffer_printf(p->out, "\n%s ", keyword_of(record));
    buffer_text(&p->raw, td_record_name(record));
    flush_raw(p, STYLE_BOLD, false);
    write_record_opening(&p->raw, record, false);
    flush_raw(p, STYLE_PLAIN, false);
    write_superclass_comment(&p->raw, record, " ");
    flush_raw(p, STYLE_DIM, false);
    buffer_char(p->out, '\n');
}

void show_record(buffer *out, bool color, const show_query *query, const td_record *record)
{
    printer p = { .out = out, .color = color };
    budget_focus(record);
    write_heading(&p, record);
    for (size_t i = 0; i < td_record_field_count(record); i++)
        if (selects_field(query, record, i))
            write_field(&p, td_record_field(record, i), td_record_value(record, i));
    buffer_text(out, "}\n");
    budget_focus(NULL);
    buffer_free(&p.raw);
    pool_free(&p.memory);
}

static void write_making(buffer *out, bool color, const making *made)
{
    enum { NAMES_SHOWN = 4 };
    printer p = { .out = out, .color = color };
    size_t count = made->defs.count;
    buffer_printf(&p.raw, "// %s %s", maker_keyword(made->kind), made->name);
    if (made->kind != MAKER_CLASS && made->location.file)
        buffer_printf(&p.raw, " (%s:%u)", made->location.file, made->location.line);
    buffer_printf(&p.raw, " makes %zu def%s", count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count && i < NAMES_SHOWN; i++)
        buffer_printf(&p.raw, "%s %s", i == 0 ? ":" : ",", td_record_name(made->defs.items[i]));
    if (count > NAMES_SHOWN)
        buffer_printf(&p.raw, " and %zu more", count - NAMES_SHOWN);
    flush_raw(&p, STYLE_DIM, false);
    buffer_char(out, '\n');
    buffer_free(&p.raw);
}

void show_records(buffer *out, bool color, const show_query *query, const record_list *records)
{
    for (size_t i = 0; i < records->count && !out->error; i++) {
        buffer_text(out, i > 0 ? "\n" : "");
        show_record(out, color, query, records->items[i]);
    }
    for (size_t i = 0; i < query->makings.count; i++)
        write_making(out, color, &query->makings.items[i]);
}

/* ---- JSON ---- */

static void json_names(json_writer *json, td_record_span records)
{
    json_begin_array(json);
    for (size_t i = 0; i < records.count; i++)
        json_text(json, td_record_name(records.items[i]));
    json_end_array(json);
}

/* The value is left out if there is none. */
static void json_field(json_writer *json, const td_field *field, const td_value *value)
{
    json_begin_object(json_key(json, td_field_name(field)));
    json_text(json_key(json, "type"), td_type_name(td_field_type(field)));
    if (value)
        json_value(json_key(json, "value"), value);
    json_end_object(json);
}

static void json_record(json_writer *json, const show_query *query, const td_record *record)
{
    budget_focus(record);
    json_begin_object(json);
    json_text(json_key(json, "name"), td_record_name(record));
    json_text(json_key(json, "kind"), keyword_of(record));
    json_record_locations(json_key(json, "locations"), record);
    json_names(json_key(json, "parents"), td_record_parents(record));
    json_names(json_key(json, "superclasses"), td_record_superclasses(record));
    json_begin_object(json_key(json, "arguments"));
    for (size_t i = 0; i < td_class_argument_count(record); i++)
        json_field(json, td_class_argument(record, i), td_class_argument_default(record, i));
    json_end_object(json);
    json_begin_object(json_key(json, "fields"));
    for (size_t i = 0; i < td_record_field_count(record); i++)
        if (selects_field(query, record, i))
            json_field(json, td_record_field(record, i), td_record_value(record, i));
    json_end_object(json);
    json_end_object(json);
    budget_focus(NULL);
}

void json_making(json_writer *json, const making *made)
{
    json_begin_object(json);
    json_text(json_key(json, "kind"), maker_keyword(made->kind));
    json_text(json_key(json, "name"), made->name);
    json_location(json_key(json, "location"), made->location);
    json_names(json_key(json, "defs"), (td_record_span){ made->defs.items, made->defs.count });
    json_end_object(json);
}

void show_records_json(buffer *out, const show_query *query, const record_list *records)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    json_begin_array(json_key(&json, "records"));
    for (size_t i = 0; i < records->count && !out->error; i++)
        json_record(&json, query, records->items[i]);
    json_end_array(&json);
    if (query->makings.count > 0) {
        json_begin_array(json_key(&json, "makes"));
        for (size_t i = 0; i < query->makings.count; i++)
            json_making(&json, &query->makings.items[i]);
        json_end_array(&json);
    }
    json_end_object(&json);
    buffer_char(out, '\n');
}
