#include "model/string.h"

#include "model/format.h"
#include "model/long_sequence.h"
#include "model/model.h"

/* The names of nameless records are the commonest new strings, so they are kept by number and stay
 * out of the table. Only one that a source spells before its turn goes in like any other. */
static const char anonymous_stem[] = "anonymous_";
enum { STEM_LENGTH = sizeof anonymous_stem - 1, MOST_DIGITS = 18 };

/* N for "anonymous_N", and otherwise -1. */
static TD_IN_LINE int64_t anonymous_number(const char *text, size_t length)
{
    if (length <= STEM_LENGTH || memcmp(text, anonymous_stem, STEM_LENGTH) != 0 ||
        length > STEM_LENGTH + MOST_DIGITS ||
        (text[STEM_LENGTH] == '0' && length > STEM_LENGTH + 1))
        return -1;
    int64_t number = 0;
    for (size_t i = STEM_LENGTH; i < length; i++) {
        if (text[i] < '0' || text[i] > '9')
            return -1;
        number = 10 * number + (text[i] - '0');
    }
    return number;
}

/* For a string that is not long. */
static TD_IN_LINE const td_value *find_string(const td_values *values, const char *text,
                                              size_t length, td_spelling spelling, td_probe *probe)
{
    *probe = td_probe_table(values, td_hash_bytes(text, length));
    for (const td_value *value; (value = td_probe_next(values, probe));)
        if (value->kind == TD_STRING && value->count == length &&
            value->is_code == (spelling == TD_CODE) && memcmp(value->text, text, length) == 0)
            return value;
    uint64_t number = (uint64_t)anonymous_number(text, length);
    bool is_numbered = number < values->anonymous_names.count && spelling == TD_PLAIN;
    return is_numbered ? values->anonymous_names.items[number] : NULL;
}

/* The caller fills in the text. */
static TD_IN_LINE td_value *new_string(td_model *m, size_t length)
{
    td_summary own = { .weight = length };
    td_value *value = td_node_new(m, TD_STRING, m->types.string, own, length + 1);
    char *text = (char *)value->operands;
    text[length] = '\0';
    value->text = text;
    value->count = (uint32_t)length;
    return value;
}

const td_value *td_string(td_model *m, const char *text, size_t length, td_spelling spelling)
{
    td_spend(m, length / 16);
    if (length >= TD_LONG_BYTES)
        return td_long_string(m, text, length, spelling);
    td_probe probe;
    const td_value *known = find_string(&m->values, text, length, spelling, &probe);
    if (known)
        return known;

    td_check_limit(m, TD_OPTION_MAX_STRING, length);
    if (anonymous_number(text, length) >= 0)
        m->values.has_spelled_anonymous_name = true;
    td_value *value = new_string(m, length);
    memcpy(value->operands, text, length);
    value->is_code = spelling == TD_CODE;
    return td_node_add(m, value, probe);
}

const td_value *td_find_string(const td_model *m, const char *text, size_t length)
{
    if (length >= TD_LONG_BYTES)
        return td_find_long_string(m, text, length);
    return find_string(&m->values, text, length, TD_PLAIN, &(td_probe){ 0 });
}

static const td_value *next_anonymous_string(td_model *m)
{
    char text[STEM_LENGTH + MOST_DIGITS + 2];
    td_sink sink = { .text = text, .capacity = sizeof text };
    td_put(&sink, anonymous_stem);
    td_put_int(&sink, (int64_t)m->values.anonymous_names.count);
    if (m->values.has_spelled_anonymous_name)
        return td_string(m, text, sink.length, TD_PLAIN);
    td_value *string = new_string(m, sink.length);
    memcpy(string->operands, text, sink.length);
    return string;
}

const td_value *td_anonymous_string(td_model *m, size_t number)
{
    if (number == m->values.anonymous_names.count) {
        const td_value *string = next_anonymous_string(m);
        TD_PUSH(&m->arena, m->values.anonymous_names, string);
    }
    return m->values.anonymous_names.items[number];
}

const td_value *td_qualified_string(const td_value *owner, size_t colons, const td_value *member)
{
    td_value *string = new_string(owner->type->model, owner->count + colons + member->count);
    char *text = memcpy(string->operands, owner->text, owner->count);
    memset(text + owner->count, ':', colons);
    memcpy(text + owner->count + colons, member->text, member->count);
    return string;
}

static const td_value *join_from_the_right(td_model *m, const td_value *const *strings,
                                           size_t count)
{
    const td_value *rest = strings[--count];
    while (count--) {
        const td_value *pair[] = { strings[count], rest };
        if ((size_t)pair[0]->count + rest->count < TD_LONG_BYTES)
            rest = td_join_strings(m, pair, 2);
        else if (pair[0] != m->values.empty_string)
            rest = rest == m->values.empty_string ? pair[0] : td_long_join(pair[0], rest);
    }
    return rest;
}

const td_value *td_join_strings(td_model *m, const td_value *const *strings, size_t count)
{
    char text[TD_LONG_BYTES];
    size_t length = 0;
    bool is_code = false;
    for (size_t i = 0; i < count; i++) {
        if (length + strings[i]->count >= TD_LONG_BYTES)
            return join_from_the_right(m, strings, count);
        memcpy(text + length, strings[i]->text, strings[i]->count);
        length += strings[i]->count;
        is_code |= strings[i]->is_code;
    }
    return td_string(m, text, length, is_code ? TD_CODE : TD_PLAIN);
}

const char *td_c_string(const td_value *string)
{
    if (string->has_reserve)
        td_end_long_string(string);
    return string->text;
}
