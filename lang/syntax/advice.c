/* What to say about common mistakes: the habits of other languages, and text that is no token. */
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

/* ---- Text that is no token ---- */

static const struct {
    const char *bytes, *advice;
} lookalikes[] = {
    { "\xc2\xa0", "a non-breaking space (U+00A0); use a plain space" },
    { "\xa0", "a non-breaking space (byte 0xA0); use a plain space" },
    { "\xe2\x80\xaf", "a narrow non-breaking space (U+202F); use a plain space" },
    { "\xe2\x80\x8b", "a zero-width space (U+200B); delete it" },
    { "\xe3\x80\x80", "an ideographic space (U+3000); use a plain space" },
    { "\xef\xbb\xbf", "a byte-order mark (U+FEFF) inside the file; delete it" },
    { "\xe2\x80\x9c", "a curly quote (U+201C); use a straight \"" },
    { "\xe2\x80\x9d", "a curly quote (U+201D); use a straight \"" },
    { "\xe2\x80\x9e", "a curly quote (U+201E); use a straight \"" },
    { "\xe2\x80\x98", "a curly quote (U+2018); use a straight \"" },
    { "\xe2\x80\x99", "a curly quote (U+2019); use a straight \"" },
    { "\x93", "a curly quote (byte 0x93); use a straight \"" },
    { "\x94", "a curly quote (byte 0x94); use a straight \"" },
    { "\xe2\x80\x93", "an en dash (U+2013); use -" },
    { "\xe2\x88\x92", "a minus sign (U+2212); use -" },
    { "\xe2\x80\xa6", "an ellipsis (U+2026); use three dots" },
    { "\x1b", "a terminal escape, as in text copied with its colours; delete it" },
    { "'", "a single quote; strings take double quotes" },
};

static void complain_of_stray(td_parser *p, td_loc loc, const char *text)
{
    for (size_t i = 0; i < TD_COUNT(lookalikes); i++) {
        if (strcmp(text, lookalikes[i].bytes) == 0) {
            td_syntax_error(p, loc, "found %s", lookalikes[i].advice);
            return;
        }
    }
    unsigned char first = (unsigned char)*text;
    bool is_long = loc.end - loc.begin > 1;
    if (first == '.')
        td_syntax_error(p, loc, "a range takes three dots");
    else if (first == '$')
        td_syntax_error(p, loc, "expected a name after '$'");
    else if (first == '!')
        td_syntax_error(p, loc, "expected an operator's name after '!'%s",
                        td_advise_on_sign(p, loc));
    else if (is_long && first < 0x80)
        td_task_fatal(&p->syntax->task, loc,
                      "found a merge-conflict marker; resolve the conflict first");
    else if (is_long)
        td_syntax_error(p, loc, "'%s' is not ASCII, and may stand only in a string or a comment",
                        text);
    else if (first > ' ' && first < 0x7f)
        td_syntax_error(p, loc, "unexpected character '%c'%s", first, td_advise_on_sign(p, loc));
    else
        td_syntax_error(p, loc, "unexpected byte 0x%02X", first);
}

void td_complain_of_lexeme(td_parser *p, td_lexeme lexeme)
{
    td_loc loc = td_lexeme_loc(p->file);
    if (lexeme == TD_LEX_OPEN_COMMENT || lexeme == TD_LEX_OPEN_CODE) {
        p->ran_out = !p->file->includer;
        td_task_fatal(&p->syntax->task, (td_loc){ loc.begin, loc.begin + 2 }, "%s",
                      lexeme == TD_LEX_OPEN_CODE ? "this [{ is never closed by }]"
                                                 : "this comment is never closed");
    }
    const char *text =
        td_arena_text(p->receiver->arena, p->file->scanner.begin, loc.end - loc.begin);
    if (lexeme != TD_LEX_OPEN_STRING)
        complain_of_stray(p, loc, text);
    else if (strstr(text, "\xe2\x80\x9d") || strstr(text, "\xe2\x80\x9c"))
        td_syntax_error(p, loc, "this string is not closed: a curly quote does not count as a \"");
    else
        td_syntax_error(p, loc, "this string is not closed on its line");
}
