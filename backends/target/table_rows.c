/* Reading the cells of a table, a column at a time. */
#include "backends/target/fields.h"
#include "backends/target/table_reader.h"

typedef struct column_reader {
    const table_reader *in;
    const td_record *owner;
    table_column *column;
} column_reader;

static bool wrong_cell(const column_reader *reader, const td_record *row, const char *wanted)
{
    return table_wrong_field(reader->in, reader->owner, row, reader->column->name, wanted);
}

/* The kind of column that holds a value without the help of a TypeOf_ field. */
static bool kind_for(const td_value *value, table_column_kind *kind)
{
    const td_record *def = td_value_def(value);
    if (td_value_kind_of(value) == TD_VALUE_BIT)
        *kind = TABLE_BIT;
    else if (td_value_kind_of(value) == TD_VALUE_BITS)
        *kind = TABLE_BITS;
    else if (td_value_kind_of(value) == TD_VALUE_STRING)
        *kind = TABLE_STRING;
    else if (def && td_record_is_a(def, "Intrinsic"))
        *kind = TABLE_INTRINSIC;
    else if (def && td_record_is_a(def, "Instruction"))
        *kind = TABLE_INSTRUCTION;
    else
        return false;
    return true;
}

static bool unusable_cell(const column_reader *reader, const td_record *row, const td_value *value)
{
    if (td_value_kind_of(value) == TD_VALUE_INT)
        return wrong_cell(reader, row, "a table's numbers need a width: declare it as bits<N>");
    if (td_value_kind_of(value) == TD_VALUE_DEF)
        return wrong_cell(reader, row,
                          pool_printf(reader->in->memory,
                                      "the table has no string TypeOf_%s to name its GenericEnum",
                                      reader->column->name));
    return wrong_cell(reader, row,
                      "a table holds only bit, bits, string, code, enum entries, instructions "
                      "and intrinsics");
}

static bool is_bitwise(table_column_kind kind)
{
    return kind == TABLE_BIT || kind == TABLE_BITS;
}

/* The first row sets a column's kind. Of later ones, only bit and bits<1> may differ from it. */
static bool check_kind(const column_reader *reader, const table_row *first, const td_record *row,
                       const td_value *value)
{
    table_column *column = reader->column;
    table_column_kind kind;
    if (!kind_for(value, &kind))
        return unusable_cell(reader, row, value);
    size_t width = kind == TABLE_BITS ? td_value_count(value) : kind == TABLE_BIT;
    if (row == first->record) {
        column->kind = kind;
        column->width = width;
    }
    if (width == column->width &&
        (kind == column->kind || (is_bitwise(kind) && is_bitwise(column->kind))))
        return true;
    const td_type *expected = td_value_type(td_record_get(first->record, column->name));
    return wrong_cell(reader, row,
                      pool_printf(reader->in->memory, "in '%s' it has type %s",
                                  td_record_name(first->record), td_type_name(expected)));
}

static bool fill_entry(const column_reader *reader, const td_record *row, table_cell *cell)
{
    const table_enum *enumeration = reader->column->enumeration;
    const td_record *def = td_value_def(cell->value);
    cell->size = key_index_find(&enumeration->records, &def, sizeof def);
    if (cell->size == KEY_ABSENT)
        return wrong_cell(reader, row,
                          pool_printf(reader->in->memory, "must be an entry of the enum '%s'",
                                      enumeration->name));
    cell->text = enumeration->entries.items[cell->size].name;
    cell->number = enumeration->entries.items[cell->size].value;
    return true;
}

static bool fill_instruction(const column_reader *reader, table_cell *cell)
{
    const target_instr *instr =
        table_read_instr(reader->in, reader->owner, td_value_def(cell->value));
    if (!instr)
        return false;
    cell->text = instr->name;
    cell->number = (int64_t)instr->opcode;
    return true;
}

static bool fill_cell(const column_reader *reader, const td_record *row, table_cell *cell)
{
    switch (reader->column->kind) {
    case TABLE_BIT:
    case TABLE_BITS:
        return td_value_int(cell->value, &cell->number) ||
               wrong_cell(reader, row, "a table's numbers must fit 64 bits");
    case TABLE_STRING:
        cell->text = td_value_string(cell->value);
        cell->size = td_value_count(cell->value);
        break;
    case TABLE_INSTRUCTION:
        return fill_instruction(reader, cell);
    case TABLE_INTRINSIC:
        cell->text = td_record_name(td_value_def(cell->value));
        break;
    case TABLE_ENUM: /* see fill_entry() */
        break;
    }
    return true;
}

/* Such a column holds opcodes, as in LLVM, even if a TypeOf_ field names an enum. */
static bool holds_instructions(const table_reader *in, const table *of, const table_cell *cells)
{
    for (size_t i = 0; i < of->rows.count; i++) {
        const td_record *def = td_value_def(cells[i * of->columns.count].value);
        if (!def || !td_record_is_a(def, "Instruction"))
            return false;
    }
    return target_record(in->model) != NULL;
}

static void index_entries(pool *memory, table_enum *enumeration)
{
    for (size_t i = enumeration->records.count; i < enumeration->entries.count; i++)
        key_index_add(memory, &enumeration->records, &enumeration->entries.items[i].record,
                      sizeof(const td_record *));
}

/* `cells` is the column's first; the next is a row further on. */
static bool read_column(const table_reader *in, const table *of, table_column *column,
                        table_cell *cells)
{
    column_reader reader = { .in = in, .owner = of->record, .column = column };
    if (column->enumeration && holds_instructions(in, of, cells))
        column->enumeration = NULL;
    if (column->enumeration)
        index_entries(in->memory, column->enumeration);
    for (size_t i = 0; i < of->rows.count; i++) {
        const td_record *row = of->rows.items[i].record;
        table_cell *cell = &cells[i * of->columns.count];
        if (!table_check_field(in, of->record, row, column->name, cell->value))
            return false;
        if (column->enumeration ? !fill_entry(&reader, row, cell)
                                : !check_kind(&reader, of->rows.items, row, cell->value) ||
                                      !fill_cell(&reader, row, cell))
            return false;
    }
    return true;
}

/* A row at a time, since a record's fields lie together in memory. */
static void read_values(const table *of, td_record_span defs, table_cell *cells)
{
    size_t width = of->columns.count;
    pool scratch = { 0 };
    const char **names = POOL_ARRAY(&scratch, const char *, width);
    for (size_t i = 0; i < width; i++)
        names[i] = of->columns.items[i].name;
    field_reader fields = { .names = names, .count = width };
    const td_value **values = POOL_ARRAY(&scratch, const td_value *, width);
    for (size_t i = 0; i < defs.count; i++) {
        td_fetch_records(defs, i);
        read_fields(&scratch, &fields, defs.items[i], values);
        for (size_t j = 0; j < width; j++)
            cells[i * width + j].value = values[j];
    }
    pool_free(&scratch);
}

bool table_read_rows(const table_reader *in, table *into, td_record_span defs)
{
    size_t width = into->columns.count;
    table_cell *cells = pool_alloc(in->memory, defs.count, width * sizeof *cells);
    ARRAY_RESERVE(in->memory, &into->rows, defs.count);
    for (size_t i = 0; i < defs.count; i++)
        ARRAY_PUSH(in->memory, &into->rows, (table_row){ defs.items[i], &cells[i * width] });
    read_values(into, defs, cells);
    for (size_t i = 0; i < width; i++)
        if (!read_column(in, into, &into->columns.items[i], &cells[i]))
            return false;
    return true;
}
