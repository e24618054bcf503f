/* InstrMapping. The instructions of its FilterClass that agree in RowFields form a family. Within
 * a family, each whose ColFields hold KeyCol maps to the one that holds each of ValueCols. */
#include "backends/target/fields.h"
#include "backends/target/table_reader.h"

typedef struct mapping {
    const table_reader *in;
    const td_record *record;
    string_list row_fields, column_fields, key;
    ARRAY(string_list) values;
} mapping;

/* The members of a family that hold one of ValueCols. A second is an error if the cell is used. */
typedef struct candidates {
    const td_record *first, *second;
} candidates;

typedef struct families {
    pool *memory; /* which the next mapping uses again */
    field_reader row_fields, column_fields;
    ARRAY(const td_value *) values; /* of the one or the other, in the def in hand */
    key_index known;
    ARRAY(candidates) cells; /* [family * value columns + column] */
    record_list keys;
    index_list key_families;
} families;

/* ---- The def ---- */

static bool read_column_values(const mapping *map, const char *field, const td_value *value,
                               string_list *values)
{
    if (!table_read_names(map->in, map->record, field, value, values))
        return false;
    return values->count == map->column_fields.count ||
           report_record_error(
               map->in->report, map->record, "'%s' has %zu ColFields, but gives %zu values in '%s'",
               td_record_name(map->record), map->column_fields.count, values->count, field);
}

static bool read_mapping(mapping *map)
{
    const td_record *record = map->record;
    const td_value *columns = td_record_get(record, "ValueCols");
    if (!table_read_names(map->in, record, "RowFields", td_record_get(record, "RowFields"),
                          &map->row_fields) ||
        !table_read_names(map->in, record, "ColFields", td_record_get(record, "ColFields"),
                          &map->column_fields) ||
        !read_column_values(map, "KeyCol", td_record_get(record, "KeyCol"), &map->key))
        return false;
    for (size_t i = 0; i < td_value_count(columns); i++) {
        string_list values = { 0 };
        if (!read_column_values(map, "ValueCols", td_value_item(columns, i), &values))
            return false;
        ARRAY_PUSH(map->in->memory, &map->values, values);
    }
    return map->values.count || report_record_error(map->in->report, record,
                                                    "'%s' must list at least one of 'ValueCols'",
                                                    td_record_name(record));
}

/* ---- Families ---- */

/* Into `all->values`. Unlike a table's cells, they may be unset. */
static bool read_values(const mapping *map, families *all, field_reader *fields,
                        const td_record *def)
{
    budget_spend(fields->count);
    ARRAY_RESERVE(all->memory, &all->values, fields->count);
    read_fields(all->memory, fields, def, all->values.items);
    for (size_t i = 0; i < fields->count; i++)
        if (!all->values.items[i])
            return table_check_field(map->in, map->record, def, fields->names[i], NULL);
    return true;
}

/* Appends the value as a mapping spells it, and a NUL. */
static void spell_value(buffer *out, const td_value *value)
{
    if (td_value_kind_of(value) == TD_VALUE_STRING)
        buffer_text(out, td_value_string(value));
    else
        buffer_value(out, value);
    buffer_char(out, '\0');
}

static bool spellings_are(const char *spellings, const string_list *wanted)
{
    for (size_t i = 0; i < wanted->count; spellings += strlen(spellings) + 1, i++)
        if (strcmp(spellings, wanted->items[i]) != 0)
            return false;
    return true;
}

/* KEY_ABSENT after an error. */
static size_t find_family(const mapping *map, families *all, const td_record *def)
{
    if (!read_values(map, all, &all->row_fields, def))
        return KEY_ABSENT;
    size_t family = key_index_add(all->memory, &all->known, all->values.items,
                                  all->row_fields.count * sizeof(const td_value *));
    ARRAY_RESERVE(all->memory, &all->cells, all->known.count * map->values.count);
    all->cells.count = all->known.count * map->values.count;
    return family;
}

static bool join_family(const mapping *map, families *all, const td_record *def, buffer *scratch)
{
    size_t family = find_family(map, all, def);
    if (family == KEY_ABSENT || !read_values(map, all, &all->column_fields, def))
        return false;
    scratch->length = 0;
    for (size_t i = 0; i < all->column_fields.count; i++)
        spell_value(scratch, all->values.items[i]);
    if (spellings_are(buffer_string(scratch), &map->key)) {
        ARRAY_PUSH(all->memory, &all->keys, def);
        ARRAY_PUSH(all->memory, &all->key_families, family);
    }
    budget_spend(map->values.count);
    candidates *cells = &all->cells.items[family * map->values.count];
    for (size_t i = 0; i < map->values.count; i++)
        if (spellings_are(buffer_string(scratch), &map->values.items[i]))
            *(cells[i].first ? &cells[i].second : &cells[i].first) = def;
    return true;
}

static bool gather_families(const mapping *map, families *all)
{
    td_record_span defs;
    bool is_sound = table_read_filter(map->in, map->record, &defs);
    all->row_fields = (field_reader){ map->row_fields.items, .count = map->row_fields.count };
    all->column_fields =
        (field_reader){ map->column_fields.items, .count = map->column_fields.count };
    buffer scratch = { 0 };
    for (size_t i = 0; is_sound && i < defs.count; i++) {
        td_fetch_records(defs, i);
        is_sound = join_family(map, all, defs.items[i], &scratch);
    }
    buffer_free(&scratch);
    return is_sound;
}

/* ---- The table ---- */

static bool fill_cell(const mapping *map, const td_record *def, table_cell *cell)
{
    *cell = (table_cell){ .number = -1 };
    if (!def)
        return true;
    const target_instr *instr = table_read_instr(map->in, map->record, def);
    if (instr)
        *cell = (table_cell){ .text = instr->name, .number = (int64_t)instr->opcode };
    return instr != NULL;
}

static bool report_ambiguity(const mapping *map, const td_record *key, const candidates *found)
{
    report_record_error(map->in->report, map->record, "'%s' maps '%s' to both '%s' and '%s'",
                        td_record_name(map->record), td_record_name(key),
                        td_record_name(found->first), td_record_name(found->second));
    report_record_note(map->in->report, found->first, "the first is here");
    report_record_note(map->in->report, found->second, "the second is here");
    return false;
}

/* A key that maps to nothing gets no row. */
static bool add_row(const mapping *map, table *to, const td_record *key, const candidates *related)
{
    bool maps_to_any = false;
    for (size_t i = 0; i < map->values.count; i++)
        maps_to_any |= related[i].first != NULL;
    if (!maps_to_any)
        return fill_cell(map, key, &(table_cell){ 0 });

    table_cell *cells = POOL_ARRAY(map->in->memory, table_cell, to->columns.count);
    for (size_t i = 0; i < map->values.count; i++) {
        if (related[i].second)
            return report_ambiguity(map, key, &related[i]);
        if (!fill_cell(map, related[i].first, &cells[i + 1]))
            return false;
    }
    ARRAY_PUSH(map->in->memory, &to->rows, (table_row){ key, cells });
    return fill_cell(map, key, &cells[0]);
}

static void add_columns(const mapping *map, table *to)
{
    pool *memory = map->in->memory;
    ARRAY_PUSH(memory, &to->columns, (table_column){ .name = "Opcode", .kind = TABLE_INSTRUCTION });
    for (size_t i = 0; i < map->values.count; i++) {
        const string_list *values = &map->values.items[i];
        buffer name = { 0 };
        for (size_t j = 0; j < values->count; j++)
            buffer_printf(&name, j ? ", %s" : "%s", values->items[j]);
        table_column column = { .name = buffer_finish(&name, memory), .kind = TABLE_INSTRUCTION };
        ARRAY_PUSH(memory, &to->columns, column);
    }
    table_index index = { .record = to->record, .name = to->name, .is_primary = true };
    ARRAY_PUSH(memory, &index.key, 0);
    ARRAY_PUSH(memory, &to->indexes, index);
}

/* ---- Parameters: an enum for each column field, shared by the mappings that name it ---- */

static table_enum *parameter_for(const mapping *map, table_enum_list *known, const char *field)
{
    budget_spend(known->count);
    for (size_t i = 0; i < known->count; i++)
        if (!strcmp(known->items[i]->name, field))
            return known->items[i];
    ARRAY_PUSH(map->in->memory, known, table_add_enum(map->in, map->record, field));
    return known->items[known->count - 1];
}

static size_t entry_for(const mapping *map, table_enum *parameter, const char *name)
{
    size_t count = parameter->entries.count;
    budget_spend(count);
    for (size_t i = 0; i < count; i++)
        if (!strcmp(parameter->entries.items[i].name, name))
            return i;
    ARRAY_PUSH(map->in->memory, &parameter->entries,
               (table_entry){ map->record, name, (int64_t)count });
    return count;
}

static const table_relation *read_parameters(const mapping *map, table_enum_list *known)
{
    pool *memory = map->in->memory;
    table_relation *relation = POOL_NEW(memory, table_relation);
    for (size_t i = 0; map->values.count > 1 && i < map->column_fields.count; i++)
        ARRAY_PUSH(memory, &relation->parameters,
                   parameter_for(map, known, map->column_fields.items[i]));
    for (size_t column = 0; column < map->values.count; column++)
        for (size_t i = 0; i < relation->parameters.count; i++)
            ARRAY_PUSH(
                memory, &relation->entries,
                entry_for(map, relation->parameters.items[i], map->values.items[column].items[i]));
    return relation;
}

static bool read_relation(const table_reader *in, const td_record *record, table_enum_list *known,
                          pool *scratch)
{
    mapping map = { .in = in, .record = record };
    td_arena_clear(scratch);
    families all = { .memory = scratch };
    budget_focus(record);
    if (!table_read_opcodes(in, record) || !read_mapping(&map) || !gather_families(&map, &all))
        return false;

    table *into = table_add(in, record, td_record_name(record));
    into->type_name = into->name;
    into->relation = read_parameters(&map, known);
    add_columns(&map, into);
    for (size_t i = 0; i < all.keys.count; i++) {
        td_fetch_names((td_record_span){ all.keys.items, all.keys.count }, i);
        if (!add_row(&map, into, all.keys.items[i],
                     &all.cells.items[all.key_families.items[i] * map.values.count]))
            return false;
    }
    return true;
}

bool table_read_relations(const table_reader *in)
{
    record_list records = table_defs_of(in, "InstrMapping");
    table_enum_list parameters = { 0 };
    pool scratch = { 0 };
    bool is_sound = true;
    for (size_t i = 0; i < records.count; i++)
        is_sound &= read_relation(in, records.items[i], &parameters, &scratch);
    pool_free(&scratch);
    return is_sound;
}
