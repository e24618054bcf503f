/* The cells of tables, and the order of their rows. */
#include "backends/target/table_reader.h"

/* ---- Reading ---- */

typedef struct column_reader {
    const table_reader *in;
    const td_record *owner;
    table_column *column;
    key_index entries; /* the defs of the column's enum, in its order */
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
    cell->size = key_index_find(&reader->entries, &def, sizeof def);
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

/* `cells` is the column's first; the next is a row further on. */
static bool read_column(const table_reader *in, const table *of, table_column *column,
                        table_cell *cells)
{
    column_reader reader = { .in = in, .owner = of->record, .column = column };
    for (size_t i = 0; column->enumeration && i < column->enumeration->entries.count; i++) {
        const td_record *def = column->enumeration->entries.items[i].record;
        key_index_add(in->memory, &reader.entries, &def, sizeof def);
    }
    for (size_t i = 0; i < of->rows.count; i++) {
        const td_record *row = of->rows.items[i].record;
        table_cell *cell = &cells[i * of->columns.count];
        cell->value = table_read_field(in, of->record, row, column->name);
        if (!cell->value)
            return false;
        if (column->enumeration ? !fill_entry(&reader, row, cell)
                                : !check_kind(&reader, of->rows.items, row, cell->value) ||
                                      !fill_cell(&reader, row, cell))
            return false;
    }
    return true;
}

bool table_read_rows(const table_reader *in, table *into, const record_list *defs)
{
    size_t width = into->columns.count;
    table_cell *cells = pool_alloc(in->memory, defs->count, width * sizeof *cells);
    ARRAY_RESERVE(in->memory, &into->rows, defs->count);
    for (size_t i = 0; i < defs->count; i++)
        ARRAY_PUSH(in->memory, &into->rows, (table_row){ defs->items[i], &cells[i * width] });
    for (size_t i = 0; i < width; i++)
        if (!read_column(in, into, &into->columns.items[i], &cells[i]))
            return false;
    return true;
}

/* ---- Intrinsics ---- */

typedef struct intrinsic_use {
    const char *target, *name; /* "amdgcn" and "llvm.amdgcn.ballot" */
    table_cell *cell;
} intrinsic_use;

typedef ARRAY(intrinsic_use) intrinsic_use_list;

static const char *intrinsic_name(pool *memory, const td_record *def)
{
    const char *given = table_optional_string(def, "LLVMName");
    if (given)
        return given;
    const char *stem = td_record_name(def);
    char *name = pool_printf(memory, "llvm.%s", strncmp(stem, "int_", 4) ? stem : stem + 4);
    for (char *c = name; (c = strchr(c, '_'));)
        *c = '.';
    return name;
}

static void find_intrinsics(pool *memory, const table *in, size_t column, intrinsic_use_list *uses)
{
    for (size_t i = 0; i < in->rows.count; i++) {
        table_cell *cell = &in->rows.items[i].cells[column];
        const td_record *def = td_value_def(cell->value);
        const char *target = table_optional_string(def, "TargetPrefix");
        ARRAY_PUSH(memory, uses,
                   (intrinsic_use){ target ? target : "", intrinsic_name(memory, def), cell });
    }
}

static int compare_intrinsics(const void *left, const void *right, const void *context)
{
    (void)context;
    const intrinsic_use *a = left, *b = right;
    int order = strcmp(a->target, b->target);
    if (!order)
        order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->cell->text, b->cell->text);
}

static void number_intrinsics(pool *memory, table_set *set)
{
    intrinsic_use_list uses = { 0 };
    for (size_t i = 0; i < set->tables.count; i++)
        for (size_t column = 0; column < set->tables.items[i]->columns.count; column++)
            if (set->tables.items[i]->columns.items[column].kind == TABLE_INTRINSIC)
                find_intrinsics(memory, set->tables.items[i], column, &uses);
    ARRAY_SORT(&uses, compare_intrinsics, NULL);

    for (size_t i = 0; i < uses.count; i++) {
        table_cell *cell = uses.items[i].cell;
        if (!i || cell->value != uses.items[i - 1].cell->value)
            ARRAY_PUSH(memory, &set->intrinsics, td_value_def(cell->value));
        cell->number = (int64_t)set->intrinsics.count;
    }
}

/* ---- Order ---- */

static int upper_case(char c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : (unsigned char)c;
}

static int compare_key_texts(const char *left, const char *right)
{
    while (*left && upper_case(*left) == upper_case(*right)) {
        left++;
        right++;
    }
    return upper_case(*left) - upper_case(*right);
}

int table_compare_keys(const table *of, const index_list *key, const table_row *left,
                       const table_row *right)
{
    int order = 0;
    for (size_t i = 0; !order && i < key->count; i++) {
        const table_cell *a = &left->cells[key->items[i]], *b = &right->cells[key->items[i]];
        if (of->columns.items[key->items[i]].kind == TABLE_STRING)
            order = compare_key_texts(a->text, b->text);
        else
            order = COMPARE_NUMBERS((uint64_t)a->number, (uint64_t)b->number);
    }
    return order;
}

/* LLVM orders rows by how C++ spells their strings: in quotes, unless they are code. This is a
 * character of that spelling, in upper case; -1 past its end. */
static int spelling_at(const table_cell *cell, bool is_quoted, size_t at)
{
    if (is_quoted && (at == 0 || at == cell->size + 1))
        return '"';
    at -= is_quoted;
    return at < cell->size ? upper_case(cell->text[at]) : -1;
}

static int compare_spellings(const table_column *column, const table_cell *a, const table_cell *b)
{
    if (a->value == b->value)
        return 0;
    bool a_is_quoted = !column->is_code && !td_value_is_code(a->value);
    bool b_is_quoted = !column->is_code && !td_value_is_code(b->value);
    for (size_t at = 0;; at++) {
        int left = spelling_at(a, a_is_quoted, at), right = spelling_at(b, b_is_quoted, at);
        if (left != right || left < 0)
            return left - right;
    }
}

static int compare_cells(const table *of, size_t position, const table_row *left,
                         const table_row *right)
{
    const table_column *column = &of->columns.items[position];
    const table_cell *a = &left->cells[position], *b = &right->cells[position];
    return column->kind == TABLE_STRING ? compare_spellings(column, a, b)
                                        : COMPARE_NUMBERS(a->number, b->number);
}

/* By the primary key, then by every column in turn. */
static int compare_rows(const void *left, const void *right, const void *context)
{
    const table *of = context;
    const table_index *first = of->indexes.count ? &of->indexes.items[0] : NULL;
    int order = 0;
    for (size_t i = 0; !order && first && first->is_primary && i < first->key.count; i++)
        order = compare_cells(of, first->key.items[i], left, right);
    for (size_t i = 0; !order && i < of->columns.count; i++)
        order = compare_cells(of, i, left, right);
    return order;
}

void table_sort_rows(const table_reader *in)
{
    number_intrinsics(in->memory, in->set);
    for (size_t i = 0; i < in->set->tables.count; i++) {
        table *each = in->set->tables.items[i];
        ARRAY_SORT(&each->rows, compare_rows, each);
    }
}
