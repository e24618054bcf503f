/* --gen-c-tables: the enums, the types of rows, and the rows. */
#include "backends/c/headers.h"
#include "backends/c/table_lookups.h"

/* ---- Enums ---- */

static void put_entry_value(c_writer *w, const table_enum *of, int64_t value)
{
    if (of->type.is_signed)
        c_signed(w, value);
    else
        c_unsigned(w, (uint64_t)value);
}

/* C keeps enumerators within int, so wider values are macros. */
static bool fits_int(const table_enum *of, int64_t value)
{
    return value >= (of->type.is_signed ? -INT32_MAX : 0) && value <= INT32_MAX;
}

static void declare_enum(c_writer *w, const c_enum *named)
{
    const table_enum *model = named->model;
    c_printf(w, "\n/* The values of ");
    c_comment_text(w, model->name);
    c_printf(w, ". */\ntypedef %sint%u_t %s;\n", model->type.is_signed ? "" : "u",
             model->type.width, named->type);

    size_t enumerators = 0;
    for (size_t i = 0; i < model->entries.count; i++) {
        if (!fits_int(model, model->entries.items[i].value))
            continue;
        buffer_text(&w->out, enumerators++ ? ",\n    " : "enum {\n    ");
        buffer_text(&w->out, named->constants.items[i]);
        buffer_text(&w->out, " = ");
        c_signed(w, model->entries.items[i].value);
    }
    if (enumerators)
        c_end_items(w);
    for (size_t i = 0; i < model->entries.count; i++) {
        if (fits_int(model, model->entries.items[i].value))
            continue;
        c_printf(w, "#define %s ((%s)", named->constants.items[i], named->type);
        put_entry_value(w, model, model->entries.items[i].value);
        c_printf(w, ")\n");
    }
}

static void declare_intrinsics(c_writer *w, const string_list *constants)
{
    if (!constants->count)
        return;
    c_printf(w, "\n/* The intrinsics that the tables name; 0 is none. */\n");
    c_printf(w, "typedef %s prefix_intrinsic;\nenum {", c_unsigned_type(constants->count));
    for (size_t i = 0; i < constants->count; i++)
        c_printf(w, "%s\n    %s = %zu", i ? "," : "", constants->items[i], i + 1);
    c_end_items(w);
}

/* ---- Types of rows ---- */

static void put_member_type(c_writer *w, const c_tables *names, const table_column *column)
{
    switch (column->kind) {
    case TABLE_BIT:
        c_printf(w, "bool ");
        break;
    case TABLE_BITS:
        c_printf(
            w, "%s ",
            c_unsigned_type(column->width < 64 ? (UINT64_C(1) << column->width) - 1 : UINT64_MAX));
        break;
    case TABLE_STRING:
        c_printf(w, "const char *");
        break;
    case TABLE_ENUM:
        c_printf(w, "%s ", names->enums.items[column->enumeration->number].type);
        break;
    case TABLE_INSTRUCTION:
        c_printf(w, "prefix_opcode ");
        break;
    case TABLE_INTRINSIC:
        c_printf(w, "prefix_intrinsic ");
        break;
    }
}

static void declare_row_type(c_writer *w, const c_tables *names, const c_row_type *type)
{
    c_printf(w, "\n/* A row of %s. */\ntypedef struct %s {\n", type->tables, type->name);
    for (size_t i = 0; i < type->members.count; i++) {
        c_printf(w, "    ");
        put_member_type(w, names, &type->members.items[i].column);
        c_printf(w, "%s;\n", type->members.items[i].name);
    }
    c_printf(w, "} %s;\n", type->name);
}

static void declare_table(c_writer *w, const c_table *named)
{
    c_printf(w, "\n/* The rows of ");
    c_comment_text(w, named->model->name);
    c_printf(w, ". */\n#define %s %zu\n", named->count, named->model->rows.count);
    c_printf(w, "extern const %s %s[%s];\n", named->row_type->name, named->array, named->count);
    c_declare_lookups(w, named);
}

/* ---- Rows ---- */

typedef struct row_writer {
    c_writer *w;
    const c_tables *names;
    /* The arrays that stand for strings too long to be literals, and the values that they hold. */
    key_index long_values;
    string_list long_names;
} row_writer;

static bool is_long_string(const table_column *column, const table_cell *cell)
{
    return column->kind == TABLE_STRING && cell->size > C_MAX_LITERAL;
}

static void define_long_string(row_writer *rows, const table_cell *cell)
{
    c_unit *unit = rows->w->unit;
    size_t number =
        key_index_add(unit->memory, &rows->long_values, &cell->value, sizeof cell->value);
    if (number < rows->long_names.count)
        return;
    const char *name = c_claim_quietly(&unit->names, unit->prefix, "_long_text");
    ARRAY_PUSH(unit->memory, &rows->long_names, name);
    c_printf(rows->w, "\nstatic const char %s[] = ", name);
    c_char_list(rows->w, cell->text, cell->size);
    c_printf(rows->w, ";\n");
}

static void define_long_strings(row_writer *rows, const table *model)
{
    for (size_t i = 0; i < model->rows.count; i++)
        for (size_t column = 0; column < model->columns.count; column++)
            if (is_long_string(&model->columns.items[column], &model->rows.items[i].cells[column]))
                define_long_string(rows, &model->rows.items[i].cells[column]);
}

static void put_text_cell(const row_writer *rows, const table_cell *cell)
{
    size_t number = key_index_find(&rows->long_values, &cell->value, sizeof cell->value);
    if (number == KEY_ABSENT)
        c_string(rows->w, cell->text, cell->size);
    else
        buffer_text(&rows->w->out, rows->long_names.items[number]);
}

static void put_cell(const row_writer *rows, const table_column *column, const table_cell *cell)
{
    c_writer *w = rows->w;
    switch (column->kind) {
    case TABLE_BIT:
        buffer_text(&w->out, cell->number ? "true" : "false");
        break;
    case TABLE_BITS:
        c_hex(w, (uint64_t)cell->number);
        break;
    case TABLE_STRING:
        put_text_cell(rows, cell);
        break;
    case TABLE_ENUM:
        buffer_text(
            &w->out,
            rows->names->enums.items[column->enumeration->number].constants.items[cell->size]);
        break;
    case TABLE_INSTRUCTION:
        buffer_text(&w->out, w->unit->target_names->opcodes.items[cell->number]);
        break;
    case TABLE_INTRINSIC:
        buffer_text(&w->out, rows->names->intrinsics.items[cell->number - 1]);
        break;
    }
}

/* For each member of the struct, the table's column for it, or KEY_ABSENT. */
static const size_t *columns_of_members(pool *memory, const c_table *named)
{
    size_t *columns = POOL_ARRAY(memory, size_t, named->row_type->members.count);
    for (size_t i = 0; i < named->row_type->members.count; i++)
        columns[i] = KEY_ABSENT;
    for (size_t i = 0; i < named->members.count; i++)
        columns[named->members.items[i]] = i;
    return columns;
}

static void define_table(row_writer *rows, const c_table *named)
{
    c_writer *w = rows->w;
    const table *model = named->model;
    const c_row_type *type = named->row_type;
    const size_t *columns = columns_of_members(w->unit->memory, named);
    budget_focus(model->record);
    define_long_strings(rows, model);

    c_printf(w, "\nconst %s %s[%s] = {\n", type->name, named->array, named->count);
    for (const table_row *row = model->rows.items; row < TD_END(model->rows); row++) {
        for (size_t i = 0; i < type->members.count; i++) {
            buffer_text(&w->out, i ? ", " : "    { ");
            if (columns[i] != KEY_ABSENT)
                put_cell(rows, &model->columns.items[columns[i]], &row->cells[columns[i]]);
            else
                buffer_text(&w->out,
                            type->members.items[i].column.kind == TABLE_STRING ? "NULL" : "0");
        }
        buffer_text(&w->out, " },\n");
    }
    c_printf(w, "};\n");
}

/* ---- The header ---- */

static bool needs_opcodes(const table_set *set)
{
    for (size_t i = 0; i < set->tables.count; i++)
        for (size_t j = 0; j < set->tables.items[i]->columns.count; j++)
            if (set->tables.items[i]->columns.items[j].kind == TABLE_INSTRUCTION)
                return true;
    return false;
}

static void declare_all(c_writer *w, const c_tables *names)
{
    for (size_t i = 0; i < names->enums.count; i++)
        declare_enum(w, &names->enums.items[i]);
    declare_intrinsics(w, &names->intrinsics);
    for (size_t i = 0; i < names->row_types.count; i++)
        declare_row_type(w, names, names->row_types.items[i]);
    if (names->row_types.count)
        c_template(w, "tables.guide");
    for (size_t i = 0; i < names->tables.count; i++)
        if (!names->tables.items[i].model->relation)
            declare_table(w, &names->tables.items[i]);
    c_declare_relations(w, names);
}

static void define_all(c_writer *w, const c_tables *names)
{
    row_writer rows = { .w = w, .names = names };
    for (size_t i = 0; i < names->tables.count; i++)
        if (!names->tables.items[i].model->relation)
            define_table(&rows, &names->tables.items[i]);
    c_define_lookups(w, names);
    c_define_relations(w, names);
}

bool c_write_tables(c_writer *w)
{
    c_unit *unit = w->unit;
    /* A target's names come first, whether or not its headers are written in this run. */
    if (target_record(unit->model) && !c_target_names_of(unit))
        return false;
    const table_set *set = tables_read(unit->td, unit->model, unit->report, unit->memory);
    if (!set)
        return false;
    c_tables names = c_name_tables(unit, set);

    c_begin_header(w, "holds enums, tables and their look-ups",
                   needs_opcodes(set) ? C_NEEDS_INSTRS : C_STANDS_ALONE);
    declare_all(w, &names);
    c_begin_implementation(w);
    define_all(w, &names);
    c_end_header(w);
    return true;
}
