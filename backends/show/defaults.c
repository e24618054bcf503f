#include "backends/show/defaults.h"

#include "backends/support/budget.h"
#include "backends/support/key_index.h"

/* Fields may stand for one another in a ring. */
enum { MAX_HOPS = 16 };

struct class_defaults {
    key_index classes;
    record_list instances; /* by class; NULL where there is none */
};

/* ---- Classes that need no arguments ---- */

/* NULL if the class needs an argument, or cannot stand alone. */
static const td_record *instantiate(td_context *td, pool *memory, const td_record *class)
{
    for (size_t i = 0; i < td_class_argument_count(class); i++)
        if (!td_class_argument_default(class, i))
            return NULL;
    const char *source = pool_printf(memory, "def : %s;", td_record_name(class));
    if (!td_evaluate_text(td, "<defaults>", source, strlen(source)))
        return NULL;
    td_record_span defs = td_defs_by_serial(td);
    return defs.items[defs.count - 1];
}

const class_defaults *read_class_defaults(td_context *td, reporter *report, pool *memory,
                                          const record_list *records)
{
    class_defaults *defaults = POOL_NEW(memory, class_defaults);
    td_set_diagnostic_handler(td, NULL, NULL);
    for (size_t i = 0; i < records->count; i++) {
        td_record_span parents = td_record_parents(records->items[i]);
        for (size_t j = 0; j < parents.count; j++)
            if (key_index_add_name(memory, &defaults->classes, td_record_name(parents.items[j])) >=
                defaults->instances.count)
                ARRAY_PUSH(memory, &defaults->instances, instantiate(td, memory, parents.items[j]));
    }
    reporter_attach(report, td);
    return defaults;
}

/* ---- Other classes ---- */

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
    budget_spend(1);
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

/* ---- Both ---- */

bool has_default_value(const class_defaults *defaults, const td_record *record, size_t index)
{
    const char *name = td_field_name(td_record_field(record, index));
    const td_value *actual = td_record_value(record, index);
    td_record_span parents = td_record_parents(record);
    for (size_t i = parents.count; i-- > 0;) {
        const td_record *class = parents.items[i];
        if (!td_record_get(class, name))
            continue;
        size_t number = key_index_find_name(&defaults->classes, td_record_name(class));
        const td_record *instance = defaults->instances.items[number];
        return (instance && td_record_get(instance, name) == actual) ||
               is_default(class, td_record_get(class, name), actual);
    }
    return false;
}
