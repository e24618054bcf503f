#include "backends/c/rows.h"

#include <assert.h>

/* ---- Filling ---- */

static bool is_in_column(const c_column *columns, size_t offset)
{
    for (const c_column *column = columns; column->size; column++)
        if (offset >= column->offset && offset < column->offset + column->size)
            return true;
    return false;
}

c_rows c_new_rows(const c_unit *unit, const char *type, size_t row_size, const c_column *columns)
{
    size_t count = 0;
    while (columns[count].size)
        count++;
    c_column *copy = POOL_ARRAY(unit->memory, c_column, count + 1);
    memcpy(copy, columns, count * sizeof *copy);
    c_rows rows = { .memory = unit->memory, .type = type, .row_size = row_size, .columns = copy };
    for (size_t offset = 0; offset < row_size; offset++)
        if (!is_in_column(columns, offset))
            ARRAY_PUSH(unit->memory, &rows.padding, offset);
    return rows;
}

c_rows c_using_names(c_rows rows)
{
    rows.uses_names = true;
    return rows;
}

void c_append_row(c_rows *rows, const char *type, const void *row)
{
    assert(type == rows->type || strcmp(type, rows->type) == 0);
    (void)type;
    ARRAY_RESERVE(rows->memory, &rows->bytes,
                  (rows->count + 1) * rows->row_size + sizeof(uint64_t));
    char *stored = rows->bytes.items + rows->count++ * rows->row_size;
    memcpy(stored, row, rows->row_size);
    for (size_t i = 0; i < rows->padding.count; i++)
        stored[rows->padding.items[i]] = 0;
}

size_t c_share_rows_from(c_rows *rows, size_t first)
{
    if (first == rows->count)
        return 0;
    size_t run =
        key_index_add(rows->memory, &rows->runs, rows->bytes.items + first * rows->row_size,
                      (rows->count - first) * rows->row_size);
    if (run == rows->run_starts.count)
        ARRAY_PUSH(rows->memory, &rows->run_starts, first);
    else
        rows->count = first;
    return rows->run_starts.items[run];
}

size_t c_share_row(c_rows *rows, const char *type, const void *row)
{
    c_append_row(rows, type, row);
    return c_share_rows_from(rows, rows->count - 1);
}

/* ---- Printing ---- */

typedef union cell {
    uint8_t bits8;
    uint16_t bits16;
    uint32_t bits32;
    uint64_t bits64;
    const char *text;
} cell;

/* A row has room after it, so that this copy can be of one size, and need no call. */
static cell cell_at(const char *row, const c_column *column)
{
    cell found;
    memcpy(&found, row + column->offset, sizeof found);
    return found;
}

static uint64_t bits_at(const char *row, const c_column *column)
{
    cell found = cell_at(row, column);
    if (column->size <= 2)
        return column->size == 1 ? found.bits8 : found.bits16;
    return column->size == 4 ? found.bits32 : found.bits64;
}

uint64_t c_rows_all_bits(const c_rows *rows)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < rows->count; i++)
        for (const c_column *column = rows->columns; column->size; column++)
            bits |= bits_at(rows->bytes.items + i * rows->row_size, column);
    return bits;
}

static void put_name(c_writer *w, const c_rows *rows, const string_list *names, uint64_t number)
{
    if (rows->uses_names && names && number < names->count)
        buffer_text(&w->out, names->items[number]);
    else
        c_unsigned(w, number);
}

static void put_text(c_writer *w, const char *text)
{
    if (text)
        c_string(w, text, strlen(text));
    else
        buffer_text(&w->out, "NULL");
}

static void put_cell(c_writer *w, const c_rows *rows, const char *row, const c_column *column)
{
    const c_target_names *names = w->unit->target_names;
    uint64_t bits = bits_at(row, column), sign = (uint64_t)1 << (column->size * 8 - 1);
    switch (column->kind) {
    case C_UNSIGNED:
        c_unsigned(w, bits);
        break;
    case C_BITS:
        c_hex(w, bits);
        break;
    case C_SIGNED:
        c_signed(w, (int64_t)((bits ^ sign) - sign));
        break;
    case C_TRUTH:
        buffer_text(&w->out, bits ? "true" : "false");
        break;
    case C_TEXT:
        put_text(w, cell_at(row, column).text);
        break;
    case C_OPCODE:
        put_name(w, rows, &names->opcodes, bits);
        break;
    case C_REGISTER:
        put_name(w, rows, &names->registers, bits);
        break;
    case C_CLASS:
        put_name(w, rows, bits ? &names->classes : NULL, bits);
        break;
    case C_FEATURE:
        put_name(w, rows, &names->features, bits);
        break;
    }
}

static const char *first_row(const c_rows *rows)
{
    return rows->count ? rows->bytes.items
                       : pool_alloc(rows->memory, 1, rows->row_size + sizeof(cell));
}

static void put_row(c_writer *w, const c_rows *rows, size_t index)
{
    const char *row = first_row(rows) + index * rows->row_size;
    buffer_text(&w->out, "{ ");
    if (index < rows->first_cells.count)
        buffer_text(&w->out, rows->first_cells.items[index]);
    else
        put_cell(w, rows, row, rows->columns);
    for (const c_column *column = rows->columns + 1; column->size; column++) {
        buffer_text(&w->out, ", ");
        put_cell(w, rows, row, column);
    }
    buffer_text(&w->out, " }");
}

void c_define_rows(c_writer *w, const char *name, const c_rows *rows, const char *comment)
{
    if (w->kept) {
        c_keep_table(w, name, first_row(rows), rows->row_size, rows->count);
        return;
    }
    c_begin_definition(w, comment);
    c_printf(w, "static const %s %s[] = {", c_expand(w->unit, rows->type), c_expand(w->unit, name));
    for (size_t i = 0; i < rows->count || i == 0; i++) {
        c_item(w);
        put_row(w, rows, i);
    }
    c_end_items(w);
}

void c_define_row(c_writer *w, const char *name, const c_rows *rows)
{
    if (w->kept) {
        c_keep_table(w, name, first_row(rows), rows->row_size, 1);
        return;
    }
    c_printf(w, "static const %s %s = ", c_expand(w->unit, rows->type), c_expand(w->unit, name));
    put_row(w, rows, 0);
    c_printf(w, ";\n");
}

/* ---- Common rows ---- */

size_t c_share_registers(c_numbers *lists, target_register_list registers)
{
    if (!registers.count)
        return 0;
    uint64_t *numbers = POOL_ARRAY(lists->memory, uint64_t, registers.count);
    for (size_t i = 0; i < registers.count; i++)
        numbers[i] = registers.items[i]->number;
    return c_numbers_add_run(lists, numbers, registers.count);
}

size_t c_share_tests(c_rows *rows, const target_condition *condition)
{
    ARRAY_RESERVE(rows->memory, &rows->test_starts, condition->number + 1);
    size_t *known = &rows->test_starts.items[condition->number];
    if (*known)
        return *known - 1;
    size_t first = rows->count;
    for (size_t i = 0; i < condition->count; i++)
        C_APPEND(rows, prefix_feature_test, .feature = condition->tests[i].feature->number,
                 .present = condition->tests[i].present, .or_next = condition->tests[i].or_next);
    *known = c_share_rows_from(rows, first) + 1;
    return *known - 1;
}

size_t c_share_slices(c_rows *rows, const target_slice *slices, size_t count)
{
    size_t first = rows->count;
    for (const target_slice *slice = slices; count--; slice++)
        C_APPEND(rows, prefix_slice, .word = slice->inst_bit / 64, .shift = slice->inst_bit % 64,
                 .value_shift = slice->value_bit, .width = slice->width);
    return c_share_rows_from(rows, first);
}
