#include "backends/c/rows.h"

c_rows c_new_rows(const c_unit *unit, const char *columns, const string_list *names)
{
    return (c_rows){ columns, names, { .memory = unit->memory } };
}

size_t c_row_count(const c_rows *rows)
{
    return rows->cells.values.count / strlen(rows->columns);
}

void c_append_row(c_rows *rows, const uint64_t *cells)
{
    for (size_t i = 0; rows->columns[i]; i++)
        c_numbers_add(&rows->cells, cells[i]);
}

size_t c_share_rows(c_rows *rows, const uint64_t *cells, size_t count)
{
    size_t width = strlen(rows->columns);
    return c_numbers_add_run(&rows->cells, cells, count * width) / width;
}

static void put_cell(c_writer *w, const c_rows *rows, char column, uint64_t cell)
{
    if (column == 'x')
        c_hex(w, cell);
    else if (column == 's')
        c_signed(w, (int64_t)cell);
    else if (column == 'b')
        buffer_text(&w->out, cell ? "true" : "false");
    else if (column == 'n' && cell < rows->names->count)
        buffer_text(&w->out, rows->names->items[cell]);
    else
        c_unsigned(w, cell);
}

void c_define_rows(c_writer *w, const char *type, const char *name, const c_rows *rows,
                   const char *comment)
{
    size_t width = strlen(rows->columns), count = c_row_count(rows);
    buffer_char(&w->out, '\n');
    if (comment)
        c_printf(w, "/* %s */\n", c_expand(w->unit, comment));
    c_printf(w, "static const %s %s[] = {", c_expand(w->unit, type), c_expand(w->unit, name));
    for (size_t row = 0; row < count || row == 0; row++) {
        c_item(w);
        for (size_t i = 0; i < width; i++) {
            buffer_text(&w->out, i ? ", " : width > 1 ? "{ " : "");
            put_cell(w, rows, rows->columns[i],
                     count ? rows->cells.values.items[row * width + i] : 0);
        }
        buffer_text(&w->out, width > 1 ? " }" : "");
    }
    c_end_items(w);
}

/* ---- Common rows ---- */

c_rows c_register_rows(const c_unit *unit)
{
    return c_new_rows(unit, "d", NULL);
}

size_t c_share_registers(c_rows *rows, target_register_list registers)
{
    uint64_t *cells = POOL_ARRAY(rows->cells.memory, uint64_t, registers.count);
    for (size_t i = 0; i < registers.count; i++)
        cells[i] = registers.items[i]->number;
    return c_share_rows(rows, cells, registers.count);
}

c_rows c_test_rows(const c_unit *unit)
{
    return c_new_rows(unit, "nbb", &unit->target_names->features);
}

size_t c_share_tests(c_rows *rows, const target_condition *condition)
{
    c_numbers cells = { .memory = rows->cells.memory };
    for (size_t i = 0; i < condition->count; i++) {
        c_numbers_add(&cells, condition->tests[i].feature->number);
        c_numbers_add(&cells, condition->tests[i].present);
        c_numbers_add(&cells, condition->tests[i].or_next);
    }
    return c_share_rows(rows, cells.values.items, condition->count);
}

c_rows c_slice_rows(const c_unit *unit)
{
    return c_new_rows(unit, "dddd", NULL);
}

size_t c_share_slices(c_rows *rows, const target_slice *slices, size_t count)
{
    c_numbers cells = { .memory = rows->cells.memory };
    for (size_t i = 0; i < count; i++) {
        c_numbers_add(&cells, slices[i].inst_bit / 64);
        c_numbers_add(&cells, slices[i].inst_bit % 64);
        c_numbers_add(&cells, slices[i].value_bit);
        c_numbers_add(&cells, slices[i].width);
    }
    return c_share_rows(rows, cells.values.items, count);
}

size_t c_move_rows(c_rows *rows, c_rows *from)
{
    size_t first = c_share_rows(rows, from->cells.values.items, c_row_count(from));
    from->cells.values.count = 0;
    return first;
}
