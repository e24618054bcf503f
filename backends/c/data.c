#include "backends/c/data.h"

/* ---- Numbers ---- */

void c_numbers_add(c_numbers *numbers, uint64_t value)
{
    ARRAY_PUSH(numbers->memory, &numbers->values, value);
}

size_t c_numbers_add_run(c_numbers *numbers, const uint64_t *values, size_t count)
{
    if (!count)
        return 0;
    size_t run = key_index_add(numbers->memory, &numbers->runs, values, count * sizeof *values);
    if (run == numbers->run_starts.count) {
        ARRAY_PUSH(numbers->memory, &numbers->run_starts, numbers->values.count);
        for (size_t i = 0; i < count; i++)
            c_numbers_add(numbers, values[i]);
    }
    return numbers->run_starts.items[run];
}

uint64_t c_numbers_all_bits(const c_numbers *numbers)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < numbers->values.count; i++)
        bits |= numbers->values.items[i];
    return bits;
}

static void put_array(c_writer *w, const char *type, const char *name, const c_numbers *numbers)
{
    bool in_hex = numbers->are_bits || c_numbers_all_bits(numbers) > UINT32_MAX;
    c_printf(w, "static const %s %s[] = {", c_expand(w->unit, type), c_expand(w->unit, name));
    for (size_t i = 0; i < numbers->values.count || !i; i++) {
        uint64_t value = numbers->values.count ? numbers->values.items[i] : 0;
        c_item(w);
        if (in_hex)
            c_hex(w, value);
        else
            c_unsigned(w, value);
    }
    c_end_items(w);
}

void c_define_numbers(c_writer *w, const char *name, const c_numbers *numbers, const char *comment)
{
    static const uint64_t zero = 0;
    size_t count = numbers->values.count;
    if (w->kept) {
        c_keep_table(w, name, count ? numbers->values.items : &zero, sizeof zero, count);
        return;
    }
    c_begin_definition(w, comment);
    put_array(w, c_unsigned_type(c_numbers_all_bits(numbers)), name, numbers);
}

void c_define_ids(c_writer *w, const char *type, const char *name, const c_numbers *numbers,
                  const char *comment)
{
    if (w->kept) {
        uint32_t *ids = POOL_ARRAY(numbers->memory, uint32_t, numbers->values.count + 1);
        for (size_t i = 0; i < numbers->values.count; i++)
            ids[i] = (uint32_t)numbers->values.items[i];
        c_keep_table(w, name, ids, sizeof *ids, numbers->values.count);
        return;
    }
    c_begin_definition(w, comment);
    put_array(w, type, name, numbers);
}

void c_define_local_array(c_writer *w, const char *type, const char *name, const c_numbers *numbers)
{
    buffer_text(&w->out, "    ");
    w->depth++;
    put_array(w, type, name, numbers);
    w->depth--;
}

void c_define_local_numbers(c_writer *w, const char *name, const c_numbers *numbers)
{
    c_define_local_array(w, c_unsigned_type(c_numbers_all_bits(numbers)), name, numbers);
}

/* ---- Strings ----
 *
 * A literal's length is limited, so a pool is a struct of char arrays, which has no padding. The
 * first array is the empty string. */

static size_t end_of(const c_pooled_string *string)
{
    return string->offset + string->length + 1;
}

size_t c_strings_append(c_strings *strings, const char *bytes, size_t length)
{
    size_t offset = strings->strings.count ? end_of(&TD_LAST(strings->strings)) : 1;
    ARRAY_PUSH(strings->memory, &strings->strings, (c_pooled_string){ bytes, length, offset });
    return offset;
}

size_t c_strings_add_bytes(c_strings *strings, const char *bytes, size_t length)
{
    if (!length)
        return 0;
    size_t number = key_index_add(strings->memory, &strings->known, bytes, length);
    if (number == strings->strings.count)
        c_strings_append(strings, key_index_latest(&strings->known), length);
    return strings->strings.items[number].offset;
}

size_t c_strings_add(c_strings *strings, const char *text)
{
    return c_strings_add_bytes(strings, text, strlen(text));
}

/* The end of the part that starts with the string `first`: as many as one literal holds. */
static size_t end_of_part(const c_strings *strings, size_t first)
{
    const c_pooled_string *items = strings->strings.items;
    size_t end = first + 1;
    while (end < strings->strings.count &&
           end_of(&items[end]) - items[first].offset <= C_MAX_LITERAL)
        end++;
    return end;
}

static void put_part(c_writer *w, const c_pooled_string *items, size_t count)
{
    enum { FULL_LINE = 72 };
    if (items->length > C_MAX_LITERAL) {
        buffer_text(&w->out, "\n    ");
        c_char_list(w, items->bytes, items->length);
        return;
    }
    for (size_t i = 0, line_start = 0; i < count; i++) {
        bool breaks = !i || w->out.length - line_start > FULL_LINE;
        buffer_text(&w->out, breaks ? "\n    " : " ");
        if (breaks)
            line_start = w->out.length;
        /* The last string's NUL is the literal's own. */
        c_string(w, items[i].bytes, items[i].length + (i + 1 < count));
    }
}

static void keep_strings(c_writer *w, const char *name, const c_strings *strings)
{
    const c_pooled_string *items = strings->strings.items;
    size_t count = strings->strings.count, size = count ? end_of(&items[count - 1]) : 1;
    char *joined = POOL_ARRAY(strings->memory, char, size);
    for (size_t i = 0; i < count; i++)
        memcpy(joined + items[i].offset, items[i].bytes, items[i].length);
    c_keep_table(w, name, joined, 1, size);
}

void c_define_strings(c_writer *w, const char *name, const c_strings *strings, const char *comment)
{
    const c_pooled_string *items = strings->strings.items;
    size_t count = strings->strings.count;
    if (w->kept) {
        keep_strings(w, name, strings);
        return;
    }

    c_begin_definition(w, comment);
    buffer_text(&w->out, "static const struct {\n    char at_0[1];\n");
    for (size_t first = 0, end; first < count; first = end) {
        end = end_of_part(strings, first);
        size_t offset = items[first].offset;
        c_printf(w, "    char at_%zu[%zu];\n", offset, end_of(&items[end - 1]) - offset);
    }
    c_printf(w, "} %s = {\n    \"\"", c_expand(w->unit, name));
    for (size_t first = 0, end; first < count; first = end) {
        end = end_of_part(strings, first);
        buffer_char(&w->out, ',');
        put_part(w, items + first, end - first);
    }
    c_end_items(w);
}
