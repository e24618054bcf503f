/* GenericTable, SearchIndex and SearchableTable: what their columns and indexes are. */
#include "backends/target/table_reader.h"

/* ---- Columns and rows ---- */

static bool read_column_type(const table_reader *in, const table *of, table_column *column)
{
    const char *field = pool_printf(in->memory, "TypeOf_%s", column->name);
    if (!td_record_get(of->record, field))
        return true;
    const char *type = table_read_string(in, of->record, field);
    if (!type)
        return false;
    column->is_code = !strcmp(type, "code");
    if (column->is_code)
        return true;

    size_t number = key_index_find_name(&in->set->enum_names, type);
    if (number != KEY_ABSENT) {
        column->kind = TABLE_ENUM;
        column->enumeration = in->set->enums_by_name.items[number];
        return true;
    }
    td_suggestions near = { .wanted = type };
    budget_spend(in->set->enums.count);
    for (size_t i = 0; i < in->set->enums.count; i++)
        td_suggest(&near, in->set->enums.items[i]->name);
    return report_record_error(in->report, of->record,
                               "'%s' is '%s', which is neither \"code\" nor a GenericEnum%s", field,
                               type, did_you_mean(in->memory, &near));
}

static bool read_contents(const table_reader *in, table *into, const string_list *fields,
                          td_record_span defs)
{
    if (!fields->count)
        return report_record_error(in->report, into->record, "the table '%s' has no fields",
                                   into->name);
    if (!defs.count)
        return report_record_error(in->report, into->record, "the table '%s' has no rows",
                                   into->name);
    for (size_t i = 0; i < fields->count; i++) {
        table_column column = { .name = fields->items[i] };
        if (!read_column_type(in, into, &column))
            return false;
        ARRAY_PUSH(in->memory, &into->columns, column);
        if (key_index_add_name(in->memory, &into->column_names, column.name) ==
            into->columns_by_name.count)
            ARRAY_PUSH(in->memory, &into->columns_by_name, i);
    }
    return table_read_rows(in, into, defs);
}

static bool apply_filter_field(const table_reader *in, const td_record *record,
                               td_record_span *defs)
{
    const char *field = table_optional_string(record, "FilterClassField");
    if (!field)
        return true;
    record_list kept = { 0 };
    for (size_t i = 0; i < defs->count; i++) {
        td_fetch_records(*defs, i);
        const td_value *value = table_read_field(in, record, defs->items[i], field);
        if (!value)
            return false;
        if (td_value_kind_of(value) != TD_VALUE_BIT)
            return table_wrong_field(in, record, defs->items[i], field,
                                     "a FilterClassField must be a bit");
        if (td_value_bit(value, 0).kind == TD_BIT_ONE)
            ARRAY_PUSH(in->memory, &kept, defs->items[i]);
    }
    *defs = (td_record_span){ kept.items, kept.count };
    return true;
}

/* ---- Indexes ---- */

static bool add_key_column(const table_reader *in, const table *of, table_index *index,
                           const char *name)
{
    size_t number = key_index_find_name(&of->column_names, name);
    if (number != KEY_ABSENT) {
        ARRAY_PUSH(in->memory, &index->key, of->columns_by_name.items[number]);
        return true;
    }
    td_suggestions near = { .wanted = name };
    budget_spend(of->columns.count);
    for (size_t i = 0; i < of->columns.count; i++)
        td_suggest(&near, of->columns.items[i].name);
    return report_record_error(
        in->report, index->record,
        "the key of '%s' names '%s', which is not among the Fields of '%s'%s", index->name, name,
        of->name, did_you_mean(in->memory, &near));
}

static bool check_key(const table_reader *in, const table *of, const table_index *index)
{
    const td_value *early_out =
        td_record_get(index->record, index->is_primary ? "PrimaryKeyEarlyOut" : "EarlyOut");
    for (size_t i = 0; i < index->key.count; i++) {
        const table_column *column = &of->columns.items[index->key.items[i]];
        const char *fault = NULL;
        if (column->width > 64)
            fault = "a key may have at most 64 bits";
        else if (column->kind == TABLE_STRING && index->is_primary)
            fault = "a PrimaryKey cannot hold a string: use a SearchIndex";
        else if (column->kind == TABLE_STRING && !i &&
                 td_value_bit(early_out, 0).kind == TD_BIT_ONE)
            fault = "with EarlyOut, the first key cannot be a string";
        if (fault)
            return report_record_error(in->report, index->record, "'%s' searches by '%s', but %s",
                                       index->name, column->name, fault);
    }
    return true;
}

static bool add_index(const table_reader *in, table *to, table_index index, const string_list *key)
{
    for (size_t i = 0; i < key->count; i++)
        if (!add_key_column(in, to, &index, key->items[i]))
            return false;
    if (!check_key(in, to, &index))
        return false;
    ARRAY_PUSH(in->memory, &to->indexes, index);
    return true;
}

static bool read_names(const table_reader *in, const td_record *record, const char *field,
                       string_list *names)
{
    return table_read_names(in, record, field, td_record_get(record, field), names);
}

static bool read_primary_key(const table_reader *in, table *into)
{
    const td_value *value = td_record_get(into->record, "PrimaryKey");
    if (!value || td_value_kind_of(value) == TD_VALUE_UNSET)
        return true;
    table_index index = { .record = into->record, .is_primary = true };
    string_list key = { 0 };
    index.name = table_read_string(in, into->record, "PrimaryKeyName");
    return index.name && read_names(in, into->record, "PrimaryKey", &key) &&
           add_index(in, into, index, &key);
}

/* `tables` numbers the records of the set's tables. */
static bool read_search_index(const table_reader *in, const key_index *tables,
                              const td_record *record)
{
    const td_record *owner = td_value_def(td_record_get(record, "Table"));
    size_t number = key_index_find(tables, &owner, sizeof owner);
    if (number == KEY_ABSENT)
        return report_record_error(in->report, record, "'%s' must set 'Table' to a GenericTable",
                                   td_record_name(record));
    table_index index = { .record = record, .name = td_record_name(record) };
    string_list key = { 0 };
    return read_names(in, record, "Key", &key) &&
           add_index(in, in->set->tables.items[number], index, &key);
}

/* ---- GenericTable ---- */

static bool read_generic_table(const table_reader *in, const td_record *record)
{
    table *into = table_add(in, record, td_record_name(record));
    string_list fields = { 0 };
    td_record_span defs;
    if (!table_read_filter(in, record, &defs) || !apply_filter_field(in, record, &defs))
        return false;
    into->type_name = table_read_string(in, record, "CppTypeName");
    return into->type_name && read_names(in, record, "Fields", &fields) &&
           read_contents(in, into, &fields, defs) && read_primary_key(in, into);
}

static bool read_generic_tables(const table_reader *in)
{
    record_list records = table_defs_of(in, "GenericTable");
    key_index tables = { 0 };
    bool is_sound = true;
    for (size_t i = 0; i < records.count; i++) {
        key_index_add(in->memory, &tables, &records.items[i], sizeof records.items[i]);
        is_sound &= read_generic_table(in, records.items[i]);
    }
    if (!is_sound)
        return false;
    records = table_defs_of(in, "SearchIndex");
    for (size_t i = 0; i < records.count; i++)
        is_sound &= read_search_index(in, &tables, records.items[i]);
    return is_sound;
}

/* ---- SearchableTable: a class that is an enum, a table and its indexes in one ---- */

static bool is_searchable_class(const td_record *class)
{
    return td_record_is_a(class, "SearchableTable") && td_record_parents(class).count == 1;
}

static string_list searchable_fields(pool *memory, const td_record *class)
{
    string_list fields = { 0 };
    for (size_t i = 0; i < td_record_field_count(class); i++) {
        const char *name = td_field_name(td_record_field(class, i));
        if (strcmp(name, "SearchableFields") != 0 && strcmp(name, "EnumNameField") != 0 &&
            strcmp(name, "EnumValueField") != 0)
            ARRAY_PUSH(memory, &fields, name);
    }
    return fields;
}

static bool read_searchable_class(const table_reader *in, const td_record *class)
{
    const char *name = td_record_name(class);
    td_record_span defs = target_defs_of_class(in->model, name);
    const char *name_field = table_optional_string(class, "EnumNameField");
    if (name_field) {
        table_enum *values = table_add_enum(in, class, pool_printf(in->memory, "%sValues", name));
        if (!table_read_entries(in, values, defs, name_field,
                                table_optional_string(class, "EnumValueField")))
            return false;
    }

    table *into = table_add(in, class, pool_printf(in->memory, "%ssList", name));
    into->type_name = name;
    string_list fields = searchable_fields(in->memory, class), keys = { 0 };
    if (!read_contents(in, into, &fields, defs) ||
        !read_names(in, class, "SearchableFields", &keys))
        return false;
    for (size_t i = 0; i < keys.count; i++) {
        table_index index = { .record = class };
        index.name = pool_printf(in->memory, "lookup%sBy%s", name, keys.items[i]);
        if (!add_index(in, into, index, &(string_list){ .items = &keys.items[i], .count = 1 }))
            return false;
    }
    return true;
}

static bool read_searchable_classes(const table_reader *in)
{
    td_record_span classes = td_classes(in->td);
    bool is_sound = true;
    for (size_t i = 0; i < classes.count; i++)
        if (is_searchable_class(classes.items[i]))
            is_sound &= read_searchable_class(in, classes.items[i]);
    return is_sound;
}

/* ---- The set ---- */

bool tables_are_defined(td_context *td)
{
    static const char *const classes[] = { "GenericEnum", "GenericTable", "SearchIndex",
                                           "SearchableTable", "InstrMapping" };
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (td_defs_derived_from(td, classes[i]).count)
            return true;
    return false;
}

const table_set *tables_read(td_context *td, target_model *model, reporter *report, pool *memory)
{
    table_set *set = POOL_NEW(memory, table_set);
    const table_reader in = { td, model, report, memory, set };
    if (!table_read_generic_enums(&in) || !read_generic_tables(&in) ||
        !read_searchable_classes(&in) || !table_read_relations(&in))
        return NULL;
    table_sort_rows(&in);
    return set;
}
