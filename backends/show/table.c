#include "backends/show/table.h"

#include "backends/support/bit_labels.h"
#include "backends/support/budget.h"
#include "backends/support/key_index.h"
#include "backends/support/name_checks.h"
#include "backends/support/pattern.h"
#include "backends/support/terminal.h"

/* A longer cell does not widen its column. */
enum { MAX_COLUMN_WIDTH = 60, GAP = 2 };

void show_names(buffer *out, const record_list *records)
{
    for (size_t i = 0; i < records->count && !out->error; i++) {
        terminal_text(out, td_record_name(records->items[i]));
        buffer_char(out, '\n');
    }
}

/* In the order of the patterns. */
static string_list columns_of(pool *memory, const show_query *query, const record_list *records)
{
    string_list fields = { 0 }, columns = { 0 };
    key_index taken = { 0 };
    add_field_names(memory, &fields, (td_record_span){ records->items, records->count });
    for (size_t i = 0; i < query->fields.count; i++)
        for (size_t j = 0; j < fields.count; j++)
            if (pattern_matches(query->fields.items[i], fields.items[j]) &&
                key_index_add_name(memory, &taken, fields.items[j]) == columns.count)
                ARRAY_PUSH(memory, &columns, fields.items[j]);
    return columns;
}

/* For scripts, a string has no quotes, and bits that are all set are a number. */
static void write_cell(buffer *out, table_style style, const td_value *value)
{
    int64_t number = 0;
    if (style == TABLE_TSV && td_value_kind_of(value) == TD_VALUE_STRING) {
        buffer_bytes(out, td_value_string(value), td_value_count(value));
    } else if (td_value_kind_of(value) != TD_VALUE_BITS) {
        buffer_value(out, value);
    } else if (style == TABLE_TSV && td_value_int(value, &number)) {
        buffer_printf(out, "%llu", (unsigned long long)number);
    } else {
        pool scratch = { 0 };
        buffer_bit_labels(out, bit_labels_of_value(&scratch, value));
        pool_free(&scratch);
    }
}

/* Harmless to a terminal, and so without tabs or line breaks. */
static const char *harmless(pool *memory, table_style style, const char *bytes, size_t length)
{
    buffer text = { 0 };
    for (const char *backslash; style == TABLE_TSV && (backslash = memchr(bytes, '\\', length));) {
        size_t part = (size_t)(backslash - bytes) + 1;
        terminal_bytes(&text, bytes, part);
        buffer_char(&text, '\\');
        bytes += part;
        length -= part;
    }
    terminal_bytes(&text, bytes, length);
    return buffer_finish(&text, memory);
}

static void add_row(pool *memory, string_list *cells, table_style style, const string_list *columns,
                    const td_record *record)
{
    const char *name = td_record_name(record);
    buffer raw = { 0 };
    budget_focus(record);
    ARRAY_PUSH(memory, cells, harmless(memory, style, name, strlen(name)));
    for (size_t i = 0; i < columns->count; i++) {
        const td_value *value = td_record_get(record, columns->items[i]);
        raw.length = 0;
        if (value)
            write_cell(&raw, style, value);
        ARRAY_PUSH(memory, cells, harmless(memory, style, buffer_string(&raw), raw.length));
    }
    budget_focus(NULL);
    buffer_free(&raw);
}

static size_t *measure_columns(pool *memory, const string_list *cells, size_t row_length)
{
    size_t *widths = POOL_ARRAY(memory, size_t, row_length);
    for (size_t i = 0; i < cells->count; i++) {
        size_t width = terminal_columns(cells->items[i]);
        if (width > widths[i % row_length] && width <= MAX_COLUMN_WIDTH)
            widths[i % row_length] = width;
    }
    return widths;
}

static void write_aligned_row(buffer *out, const char *const *cells, const size_t *widths,
                              size_t count)
{
    while (count > 1 && !*cells[count - 1])
        count--;
    for (size_t i = 0; i < count; i++) {
        size_t width = terminal_columns(cells[i]);
        buffer_text(out, cells[i]);
        if (i + 1 < count)
            buffer_repeat(out, ' ', GAP + (width < widths[i] ? widths[i] - width : 0));
    }
}

static void write_tsv_row(buffer *out, const char *const *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "%s%s", i > 0 ? "\t" : "", cells[i]);
}

void show_table(buffer *out, bool color, table_style style, const show_query *query,
                const record_list *records)
{
    pool memory = { 0 };
    string_list columns = columns_of(&memory, query, records), cells = { 0 };
    ARRAY_PUSH(&memory, &cells, "NAME");
    for (size_t i = 0; i < columns.count; i++)
        ARRAY_PUSH(&memory, &cells, columns.items[i]);
    for (size_t i = 0; i < records->count; i++)
        add_row(&memory, &cells, style, &columns, records->items[i]);

    size_t row_length = 1 + columns.count;
    const size_t *widths = measure_columns(&memory, &cells, row_length);
    for (size_t first = 0; first < cells.count && !out->error; first += row_length) {
        bool is_bold = color && style == TABLE_ALIGNED && first == 0;
        terminal_set_style(out, is_bold, STYLE_BOLD);
        if (style == TABLE_ALIGNED)
            write_aligned_row(out, &cells.items[first], widths, row_length);
        else
            write_tsv_row(out, &cells.items[first], row_length);
        terminal_set_style(out, is_bold, STYLE_PLAIN);
        buffer_char(out, '\n');
    }
    pool_free(&memory);
}
