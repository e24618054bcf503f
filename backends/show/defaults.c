#include "backends/show/defaults.h"

#include <string.h>

/* Fields may stand for one another in a ring. */
enum { MAX_HOPS = 16 };

static const td_value *argument_default(const td_record *class, const char *name)
{
    for (size_t i = 0; i < td_class_argument_count(class); i++)
        if (strcmp(td_field_name(td_class_argument(class, i)), name) == 0)
            return td_class_argument_default(class, i);
    return NULL;
}

/* What the name of an argument or of another field stands for in the class; else the value. */
static const td_value *look_through(const td_record *class, const td_value *value)
{
    for (int hop = 0; hop < MAX_HOPS && td_value_kind_of(value) == TD_VALUE_VARIABLE; hop++) {
        const td_value *meant = argument_default(class, td_value_string(value));
        if (!meant)
            meant = td_record_get(class, td_value_string(value));
        if (!meant)
            break;
        value = meant;
    }
    return value;
}

static bool same_bit(td_bit left, td_bit right)
{
    bool has_source = left.kind == TD_BIT_OF || left.kind == TD_BIT_WHOLE;
    return left.kind == right.kind &&
           (!has_source || (left.source == right.source && left.index == right.index));
}

static bool is_default_bit(const td_record *class, td_bit usual, td_bit actual)
{
    if (same_bit(usual, actual))
        return true;
    if (usual.kind != TD_BIT_OF && usual.kind != TD_BIT_WHOLE)
        return false;
    const td_value *source = look_through(class, usual.source);
    return source != usual.source &&
           same_bit(td_value_bit(source, usual.kind == TD_BIT_OF ? usual.index : 0), actual);
}

static bool is_default(const td_record *class, const td_value *usual, const td_value *actual)
{
    if (usual == actual)
        return true;
    usual = look_through(class, usual);
    td_value_kind kind = td_value_kind_of(actual);
    if (td_value_kind_of(usual) != kind || (kind != TD_VALUE_BITS && kind != TD_VALUE_LIST))
        return usual == actual;
    for (size_t i = 0; i < td_value_count(actual) && i < td_value_count(usual); i++) {
        bool same = kind == TD_VALUE_BITS
                        ? is_default_bit(class, td_value_bit(usual, i), td_value_bit(actual, i))
                        : is_default(class, td_value_item(usual, i), td_value_item(actual, i));
        if (!same)
            return false;
    }
    return td_value_count(usual) == td_value_count(actual);
}

bool has_default_value(const td_record *record, size_t index)
{
    td_record_span parents = td_record_parents(record);
    for (size_t i = parents.count; i-- > 0;) {
        const td_record *class = parents.items[i];
        const td_value *usual = td_record_get(class, td_field_name(td_record_field(record, index)));
        if (usual)
            return is_default(class, usual, td_record_value(record, index));
    }
    return false;
}
