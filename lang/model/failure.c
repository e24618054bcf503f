#include "model/failure.h"

#include "model/format.h"
#include "model/model.h"

enum { LONGEST_QUOTE = 160 };

static const char *cut_short(td_model *m, td_value_writer *writer, const td_value *value)
{
    char text[LONGEST_QUOTE + 1];
    td_sink sink = { .text = text, .capacity = sizeof text };
    writer(&sink, value);
    size_t length = sink.length <= LONGEST_QUOTE ? sink.length : LONGEST_QUOTE;
    while (length < sink.length && length && (text[length] & 0xc0) == 0x80)
        length--; /* keep UTF-8 characters whole */
    return td_arena_printf(&m->arena, "%.*s%s", (int)length, text,
                           length < sink.length ? "..." : "");
}

const char *td_show(td_model *m, const td_value *value)
{
    return cut_short(m, td_put_value, value);
}

const char *td_quote(td_model *m, const td_value *value)
{
    return cut_short(m, td_put_bare, value);
}

const char *td_describe(td_model *m, const td_value *value)
{
    if (!value->type)
        return "'?', which has no type";
    if (value->kind == TD_DEF && !value->type->classes.count)
        return td_arena_printf(&m->arena, "the classless def '%s'", td_show(m, value));
    return td_arena_printf(&m->arena, "'%s' of type %s", td_show(m, value),
                           td_type_text(value->type));
}
