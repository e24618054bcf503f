/* Advice for the habits of other languages. */
#include "syntax/recovery.h"

#include <ctype.h>

/* A sign comes before any that it starts with. */
static const struct {
    const char *sign, *operator_name;
} infixes[] = {
    { "==", "eq" },  { "!=", "ne" },  { "<=", "le" }, { ">=", "ge" }, { "<<", "shl" },
    { ">>", "sra" }, { "&&", "and" }, { "||", "or" }, { "<", "lt" },  { ">", "gt" },
    { "+", "add" },  { "-", "sub" },  { "*", "mul" }, { "/", "div" }, { "&", "and" },
    { "|", "or" },   { "^", "xor" },
};

const char *td_advise_on_sign(td_parser *p, td_loc loc)
{
    const char *text = td_excerpt_of(&p->syntax->sources, loc).text;
    for (size_t i = 0; text && i < TD_COUNT(infixes); i++)
        if (strncmp(text, infixes[i].sign, strlen(infixes[i].sign)) == 0)
            return td_arena_printf(p->receiver->arena, "; for a %s b, write !%s(a, b)",
                                   infixes[i].sign, infixes[i].operator_name);
    return "";
}

static bool is_keyword(td_parser *p, const char *word, size_t length)
{
    return length > 0 && isalpha((unsigned char)*word) &&
           td_symbol_of(p->syntax, word, length)->keyword;
}

/* In a body, the word before the latest token was taken for a field's type. */
static const char *advise_let(td_parser *p)
{
    const td_source *source = td_source_at(&p->syntax->sources, td_loc_at(p->previous_end));
    if (!source)
        return "";
    const char *end = source->text + (p->previous_end - source->base), *word = end;
    while (word > source->text && (isalnum((unsigned char)word[-1]) || word[-1] == '_'))
        word--;
    const char *before = word;
    while (before > source->text && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    int length = (int)(end - word);
    if (length == 0 || is_keyword(p, word, (size_t)length) || before == source->text ||
        !strchr("{;\n", before[-1]))
        return "";
    return td_arena_printf(p->receiver->arena,
                           "; write 'let %.*s' to set a field, or a type before it to declare one",
                           length, word);
}

const char *td_advise_on_name(td_parser *p, td_loc loc)
{
    td_excerpt found = td_excerpt_of(&p->syntax->sources, loc);
    if (found.length == 1 && (*found.text == '=' || *found.text == '{'))
        return advise_let(p);
    if (is_keyword(p, found.text, found.length) && !td_starts_afresh(p, p->latest_token, loc))
        return "; that word is reserved, so choose another name";
    return "";
}
