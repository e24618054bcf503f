/* The values of number and string tokens, and what to say about text that is no token. */
#include "syntax/parser.h"

static unsigned digit_value(char digit)
{
    if (digit <= '9')
        return (unsigned)(digit - '0');
    return (unsigned)(digit - (digit >= 'a' ? 'a' : 'A') + 10);
}

bool td_read_number(td_parser *p, unsigned radix, int64_t *number)
{
    const char *text = p->file->scanner.begin;
    bool is_negative = *text == '-';
    if (radix != 10)
        text += strlen("0x");
    else if (*text == '-' || *text == '+')
        text++;
    uint64_t magnitude = 0;
    bool overflows = false;
    for (; text < p->file->scanner.end; text++) {
        overflows |= __builtin_mul_overflow(magnitude, radix, &magnitude);
        overflows |= __builtin_add_overflow(magnitude, digit_value(*text), &magnitude);
    }
    if (overflows || (is_negative && magnitude > (uint64_t)INT64_MAX + 1)) {
        td_syntax_error(p, td_lexeme_loc(p->file), "this number does not fit in 64 bits");
        return false;
    }
    *number = (int64_t)(is_negative ? 0 - magnitude : magnitude);
    return true;
}

/* 0 if there is no such escape. */
static char escaped_by(char letter)
{
    if (letter == 'n')
        return '\n';
    if (letter == 't')
        return '\t';
    if (letter == '\\' || letter == '\'' || letter == '"')
        return letter;
    return 0;
}

td_symbol *td_read_string(td_parser *p)
{
    const char *text = p->file->scanner.begin;
    td_loc loc = td_lexeme_loc(p->file);
    uint32_t length = loc.end - loc.begin;
    char *plain = td_arena_alloc(p->receiver->arena, length);
    size_t count = 0;
    for (uint32_t i = 1; i + 1 < length; i++) {
        char character = text[i];
        if (character == '\\') {
            character = escaped_by(text[++i]);
            if (!character) {
                td_syntax_error(p, (td_loc){ loc.begin + i - 1, loc.begin + i + 1 },
                                "unknown escape; a string may use \\\\, \\', \\\", \\t and \\n");
                return NULL;
            }
        }
        plain[count++] = character;
    }
    return td_symbol_of(p->syntax, plain, count);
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
