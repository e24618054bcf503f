#include "backends/target/table_reader.h"

#include <inttypes.h>

table_enum *table_add_enum(const table_reader *in, const td_record *record, const char *name)
{
    table_enum *enumeration = POOL_NEW(in->memory, table_enum);
    *enumeration = (table_enum){
        .record = record,
        .number = in->set->enums.count,
        .name = name,
        .type = { .width = 32, .is_signed = true },
    };
    ARRAY_PUSH(in->memory, &in->set->enums, enumeration);
    if (key_index_add_name(in->memory, &in->set->enum_names, name) == in->set->enums_by_name.count)
        ARRAY_PUSH(in->memory, &in->set->enums_by_name, enumeration);
    budget_focus(record);
    return enumeration;
}

static bool read_entry_name(const table_reader *in, const td_record *owner, const char *field,
                            table_entry *entry)
{
    const td_value *name = table_read_field(in, owner, entry->record, field);
    if (!name)
        return false;
    if (td_value_kind_of(name) != TD_VALUE_STRING)
        return table_wrong_field(in, owner, entry->record, field, "a name must be a string");
    entry->name = td_value_string(name);
    return true;
}

static bool read_entry_value(const table_reader *in, const td_record *owner, const char *field,
                             table_entry *entry)
{
    const td_value *value = table_read_field(in, owner, entry->record, field);
    return value && (td_value_int(value, &entry->value) ||
                     table_wrong_field(in, owner, entry->record, field,
                                       "an enum's value must be a number that fits 64 bits"));
}

static int compare_entry_names(const void *left, const void *right, const void *context)
{
    (void)context;
    return strcmp(((const table_entry *)left)->name, ((const table_entry *)right)->name);
}

static bool type_holds(table_integer_type type, int64_t value)
{
    if (type.width == 64)
        return true;
    int64_t size = INT64_C(1) << type.width;
    return type.is_signed ? value >= -size / 2 && value < size / 2 : value >= 0 && value < size;
}

bool table_read_entries(const table_reader *in, table_enum *enumeration, td_record_span defs,
                        const char *name_field, const char *value_field)
{
    /* Without either field, the defs are in the right order already. */
    if (name_field || value_field)
        defs.items = records_in_natural_order(in->memory, defs).items;
    for (size_t i = 0; i < defs.count; i++) {
        table_entry entry = { .record = defs.items[i], .name = td_record_name(defs.items[i]) };
        if ((name_field && !read_entry_name(in, enumeration->record, name_field, &entry)) ||
            (value_field && !read_entry_value(in, enumeration->record, value_field, &entry)))
            return false;
        if (!type_holds(enumeration->type, entry.value))
            enumeration->type.width = 64;
        enumeration->has_negative_value |= entry.value < 0;
        ARRAY_PUSH(in->memory, &enumeration->entries, entry);
    }
    if (!value_field) {
        ARRAY_SORT(&enumeration->entries, compare_entry_names, NULL);
        for (size_t i = 0; i < enumeration->entries.count; i++)
            enumeration->entries.items[i].value = (int64_t)i;
    }
    return true;
}

/* Reads "uint8_t", "std::int32_t" and the like. */
static bool parse_integer_type(const char *name, table_integer_type *type)
{
    static const char *const signed_names[] = { "int8_t", "int16_t", "int32_t", "int64_t" };
    if (!strncmp(name, "std::", 5))
        name += 5;
    bool is_signed = *name != 'u';
    for (unsigned i = 0; i < COUNT_OF(signed_names); i++)
        if (!strcmp(name + !is_signed, signed_names[i])) {
            *type = (table_integer_type){ .width = 8U << i, .is_signed = is_signed };
            return true;
        }
    return false;
}

static bool apply_underlying_type(const table_reader *in, table_enum *enumeration)
{
    const char *name = table_optional_string(enumeration->record, "UnderlyingType");
    if (!name)
        return true;
    if (!parse_integer_type(name, &enumeration->type)) {
        report_record_warning(in->report, enumeration->record,
                              "UnderlyingType '%s' is ignored: it is not a fixed-width integer "
                              "type such as uint8_t",
                              name);
        return true;
    }
    for (size_t i = 0; i < enumeration->entries.count; i++) {
        const table_entry *entry = &enumeration->entries.items[i];
        if (!type_holds(enumeration->type, entry->value))
            return report_record_error(in->report, entry->record,
                                       "the value %" PRId64 " of '%s' does not fit %s, the "
                                       "UnderlyingType of '%s'",
                                       entry->value, entry->name, name, enumeration->name);
    }
    return true;
}

static bool read_generic_enum(const table_reader *in, const td_record *record)
{
    td_record_span defs;
    if (!table_read_filter(in, record, &defs))
        return false;
    table_enum *enumeration = table_add_enum(in, record, td_record_name(record));
    if (table_read_entries(in, enumeration, defs, table_optional_string(record, "NameField"),
                           table_optional_string(record, "ValueField")) &&
        apply_underlying_type(in, enumeration))
        return true;
    in->set->enums.count--;
    return false;
}

bool table_read_generic_enums(const table_reader *in)
{
    record_list records = table_defs_of(in, "GenericEnum");
    bool is_sound = true;
    for (size_t i = 0; i < records.count; i++)
        is_sound &= read_generic_enum(in, records.items[i]);
    return is_sound;
}

bool table_enums_read(td_context *td, target_model *model, reporter *report, pool *memory,
                      table_enum_list *enums)
{
    table_set set = { 0 };
    const table_reader in = { td, model, report, memory, &set };
    bool is_sound = table_read_generic_enums(&in);
    *enums = set.enums;
    return is_sound;
}
