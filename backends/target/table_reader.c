#include "backends/target/table_reader.h"

#include "backends/target/fields.h"

table *table_add(const table_reader *in, const td_record *record, const char *name)
{
    table *added = POOL_NEW(in->memory, table);
    *added = (table){ .record = record, .name = name };
    ARRAY_PUSH(in->memory, &in->set->tables, added);
    budget_focus(record);
    return added;
}

const char *table_read_string(const table_reader *in, const td_record *record, const char *field)
{
    const char *text = table_optional_string(record, field);
    if (!text)
        report_record_error(in->report, record, "'%s' must set '%s' to a name",
                            td_record_name(record), field);
    return text;
}

const char *table_optional_string(const td_record *record, const char *field)
{
    const char *text = text_or_empty(td_record_get(record, field));
    return *text ? text : NULL;
}

bool table_read_names(const table_reader *in, const td_record *record, const char *field,
                      const td_value *value, string_list *names)
{
    bool is_sound = value && td_value_kind_of(value) == TD_VALUE_LIST;
    for (size_t i = 0; is_sound && i < td_value_count(value); i++) {
        const td_value *item = td_value_item(value, i);
        is_sound = td_value_kind_of(item) == TD_VALUE_STRING;
        ARRAY_PUSH(in->memory, names, td_value_string(item));
    }
    return is_sound ||
           report_record_error(in->report, record, "'%s' must set '%s' to a list of strings",
                               td_record_name(record), field);
}

record_list table_defs_of(const table_reader *in, const char *class_name)
{
    return records_in_natural_order(in->memory, td_defs_derived_from(in->td, class_name));
}

bool table_read_filter(const table_reader *in, const td_record *record, td_record_span *defs)
{
    const char *name = table_read_string(in, record, "FilterClass");
    if (!name)
        return false;
    if (!td_find_class(in->td, name))
        return report_record_error(
            in->report, record, "the FilterClass of '%s' is '%s', which is not a class%s",
            td_record_name(record), name, did_you_mean_class(in->memory, in->td, name));
    *defs = target_defs_of_class(in->model, name);
    return true;
}

static bool note_owner(const table_reader *in, const td_record *owner, const char *field)
{
    report_record_note(in->report, owner, "'%s' reads '%s'", td_record_name(owner), field);
    return false;
}

static bool is_set(const td_value *value)
{
    if (td_value_kind_of(value) != TD_VALUE_BITS)
        return td_value_kind_of(value) != TD_VALUE_UNSET;
    int64_t number;
    if (td_value_int(value, &number))
        return true;
    for (size_t i = 0; i < td_value_count(value); i++)
        if (td_value_bit(value, i).kind > TD_BIT_ONE)
            return false;
    return true;
}

static const char *similar_fields(const table_reader *in, const td_record *record, const char *name)
{
    td_suggestions near = { .wanted = name };
    for (size_t i = 0; i < td_record_field_count(record); i++)
        td_suggest(&near, td_field_name(td_record_field(record, i)));
    return did_you_mean(in->memory, &near);
}

bool table_check_field(const table_reader *in, const td_record *owner, const td_record *record,
                       const char *field, const td_value *value)
{
    budget_spend(1);
    if (value && is_set(value))
        return true;
    if (value)
        report_record_error(in->report, record, "'%s' leaves its field '%s' unset",
                            td_record_name(record), field);
    else
        report_record_error(in->report, record, "'%s' has no field '%s'%s", td_record_name(record),
                            field, similar_fields(in, record, field));
    note_owner(in, owner, field);
    return false;
}

const td_value *table_read_field(const table_reader *in, const td_record *owner,
                                 const td_record *record, const char *field)
{
    const td_value *value = td_record_get(record, field);
    return table_check_field(in, owner, record, field, value) ? value : NULL;
}

bool table_wrong_field(const table_reader *in, const td_record *owner, const td_record *record,
                       const char *field, const char *wanted)
{
    const td_type *type = td_value_type(td_record_get(record, field));
    report_record_error(in->report, record,
                        "the field '%s' of '%s' holds a value of type %s, but %s", field,
                        td_record_name(record), td_type_name(type), wanted);
    return note_owner(in, owner, field);
}

bool table_read_opcodes(const table_reader *in, const td_record *owner)
{
    if (!target_record(in->model))
        return report_record_error(in->report, owner,
                                   "'%s' needs opcodes, but there is no def of class 'Target'",
                                   td_record_name(owner));
    return target_instrs_of(in->model) != NULL;
}

const target_instr *table_read_instr(const table_reader *in, const td_record *owner,
                                     const td_record *def)
{
    if (!table_read_opcodes(in, owner))
        return NULL;
    const target_instr *instr = target_find_instr(in->model, def);
    if (!instr)
        report_record_error(in->report, owner, "'%s' selects '%s', which is not an Instruction",
                            td_record_name(owner), td_record_name(def));
    return instr;
}
