/* Both evaluations make their records in the same order, so records are paired by position. */
#include "lsp/evaluation/comparison.h"

#include <ctype.h>

enum { SHOWN_BYTES = 100 };

typedef struct comparer {
    pool *memory;
    const renaming *change;
    ARRAY(const td_value *) twins; /* by a value's number, the one that was found to match it */
    index_list layouts;            /* likewise by a layout's number, and plus 1 */
} comparer;

static bool is_same_name(const comparer *c, const char *before, const char *after)
{
    return strcmp(before, after) == 0 ||
           (strcmp(before, c->change->old_name) == 0 && strcmp(after, c->change->new_name) == 0);
}

const char *name_after_renaming(const renaming *change, const char *def)
{
    size_t number = key_index_find_name(&change->defs, def);
    return number == KEY_ABSENT ? def : change->becomes.items[number];
}

/* ---- Values ---- */

static size_t word_length(const char *at)
{
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
        length++;
    return length > 0 ? length : *at != '\0';
}

static const char *printed(pool *memory, const td_value *value)
{
    buffer out = { 0 };
    buffer_value(&out, value);
    return buffer_finish(&out, memory);
}

/* An unresolved value can be read only as text, which is compared word by word. */
static bool is_same_expression(const comparer *c, const td_value *before, const td_value *after)
{
    pool scratch = { 0 };
    const char *a = printed(&scratch, before), *b = printed(&scratch, after);
    bool same = true;
    for (; same && (*a || *b); a += word_length(a), b += word_length(b)) {
        if (word_length(a) == word_length(b) && memcmp(a, b, word_length(a)) == 0)
            continue;
        const char *first = pool_bytes(&scratch, a, word_length(a));
        const char *second = pool_bytes(&scratch, b, word_length(b));
        same = is_same_name(c, first, second) ||
               strcmp(name_after_renaming(c->change, first), second) == 0;
    }
    pool_free(&scratch);
    return same;
}

static bool is_same_tag(const char *before, const char *after)
{
    return before && after ? strcmp(before, after) == 0 : before == after;
}

static bool is_same_value(comparer *c, const td_value *before, const td_value *after);

static bool has_same_items(comparer *c, const td_value *before, const td_value *after)
{
    for (size_t i = 0; i < td_value_count(before); i++)
        if (!is_same_value(c, td_value_item(before, i), td_value_item(after, i)) ||
            !is_same_tag(td_dag_argument_name(before, i), td_dag_argument_name(after, i)))
            return false;
    return true;
}

static bool has_same_content(comparer *c, const td_value *before, const td_value *after)
{
    switch (td_value_kind_of(before)) {
    case TD_VALUE_STRING:
        return memcmp(td_value_string(before), td_value_string(after), td_value_count(before)) == 0;
    case TD_VALUE_DEF:
        return td_record_serial(td_value_def(before)) == td_record_serial(td_value_def(after));
    case TD_VALUE_LIST:
        return has_same_items(c, before, after);
    case TD_VALUE_DAG:
        return is_same_value(c, td_dag_operator(before), td_dag_operator(after)) &&
               is_same_tag(td_dag_operator_name(before), td_dag_operator_name(after)) &&
               has_same_items(c, before, after);
    case TD_VALUE_UNSET:
    case TD_VALUE_BIT:
    case TD_VALUE_BITS:
    case TD_VALUE_INT:
    case TD_VALUE_VARIABLE:
    case TD_VALUE_VARIABLE_BIT:
    case TD_VALUE_EXPRESSION:
        break;
    }
    return is_same_expression(c, before, after);
}

static bool is_same_value(comparer *c, const td_value *before, const td_value *after)
{
    size_t number = td_value_number(before);
    ARRAY_RESERVE(c->memory, &c->twins, number + 1);
    if (c->twins.items[number] == after)
        return true;
    if (td_value_kind_of(before) != td_value_kind_of(after) ||
        td_value_count(before) != td_value_count(after) || !has_same_content(c, before, after))
        return false;
    c->twins.items[number] = after;
    return true;
}

/* ---- Records ---- */

static bool has_same_fields(comparer *c, const td_record *before, const td_record *after)
{
    ARRAY_RESERVE(c->memory, &c->layouts, td_record_layout(before) + 1);
    size_t *twin = &c->layouts.items[td_record_layout(before)];
    if (*twin == td_record_layout(after) + 1)
        return true;
    if (td_record_field_count(before) != td_record_field_count(after))
        return false;
    for (size_t i = 0; i < td_record_field_count(before); i++)
        if (!is_same_name(c, td_field_name(td_record_field(before, i)),
                          td_field_name(td_record_field(after, i))))
            return false;
    *twin = td_record_layout(after) + 1;
    return true;
}

static const char *compare_records(comparer *c, const td_record *before, const td_record *after)
{
    const char *name = td_record_name(before), *new_name = td_record_name(after);
    if (td_record_is_class(before) ? !is_same_name(c, name, new_name)
                                   : strcmp(name_after_renaming(c->change, name), new_name) != 0)
        return pool_printf(c->memory, "'%s' would become '%s'", name, new_name);
    if (!has_same_fields(c, before, after))
        return pool_printf(c->memory, "'%s' would have other fields", name);

    for (size_t i = 0, count = td_record_field_count(before); i < count; i++) {
        const td_value *old = td_record_value(before, i), *new = td_record_value(after, i);
        if (!is_same_value(c, old, new))
            return pool_printf(c->memory, "%s.%s would change from %.*s to %.*s", name,
                               td_field_name(td_record_field(before, i)), SHOWN_BYTES,
                               printed(c->memory, old), SHOWN_BYTES, printed(c->memory, new));
    }
    return NULL;
}

static const char *compare_all(comparer *c, td_definition_kind kind, const td_context *before,
                               const td_context *after)
{
    for (size_t i = 0;; i++) {
        td_definition old = td_definition_at(before, kind, i);
        td_definition new = td_definition_at(after, kind, i);
        if (!old.name && !new.name)
            return NULL;
        if (!old.name || !new.name)
            return pool_printf(c->memory, "'%s' would %s", old.name ? old.name : new.name,
                               old.name ? "be lost" : "appear");
        const char *difference = compare_records(c, old.record, new.record);
        if (difference)
            return difference;
    }
}

const char *find_difference(pool *memory, const renaming *change, const td_context *before,
                            const td_context *after)
{
    comparer c = { .memory = memory, .change = change };
    const char *difference = compare_all(&c, TD_NEW_DEF, before, after);
    return difference ? difference : compare_all(&c, TD_NEW_CLASS, before, after);
}
