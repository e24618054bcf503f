/* The values of number and string tokens, and what to say about text that is no token. */
#include "context.h"
#include "syntax/parser.h"

static noreturn void fail_too_large(td_parser *p, td_loc loc)
{
    td_syntax_fail(p, loc, "this number does not fit in 64 bits");
}

int64_t td_decimal_literal(td_parser *p, td_loc loc, const char *text)
{
    bool negative = *text == '-';
    uint64_t number = 0;
    for (text += *text == '-' || *text == '+'; *text; text++)
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, *text - '0', &number))
            fail_too_large(p, loc);
    if (negative && number > (uint64_t)INT64_MAX + 1)
        fail_too_large(p, loc);
    return (int64_t)(negative ? 0 - number : number);
}

int64_t td_radix_literal(td_parser *p, td_loc loc, const char *text, unsigned bits_per_digit)
{
    uint64_t number = 0;
    for (text += 2; *text; text++) {
        if (number >> (64 - bits_per_digit))
            fail_too_large(p, loc);
        int digit = *text <= '9' ? *text - '0' : (*text | ' ') - 'a' + 10;
        number = number << bits_per_digit | (uint64_t)digit;
    }
    return (int64_t)number;
}

static char escaped_by(td_parser *p, td_loc loc, char letter)
{
    if (letter == 'n')
        return '\n';
    if (letter == 't')
        return '\t';
    if (letter != '\\' && letter != '\'' && letter != '"')
        td_syntax_fail(p, loc, "unknown escape; a string may use \\\\, \\', \\\", \\t and \\n");
    return letter;
}

td_symbol *td_string_literal(td_parser *p, td_loc loc, const char *text, size_t length)
{
    char *plain = td_arena_alloc(p->arena, length);
    size_t count = 0;
    for (uint32_t i = 1; i + 1 < length; i++) {
        plain[count] = text[i];
        if (text[i] == '\\') {
            plain[count] = escaped_by(p, (td_loc){ loc.begin + i, loc.begin + i + 2 }, text[i + 1]);
            i++;
        }
        count++;
    }
    return td_symbol_of(p->td, plain, count);
}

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

void td_fail_open_string(td_parser *p, td_loc loc, const char *text)
{
    if (strstr(text, "\xe2\x80\x9d") || strstr(text, "\xe2\x80\x9c"))
        td_syntax_fail(p, loc, "this string is not closed: a curly quote does not count as a \"");
    td_syntax_fail(p, loc, "this string is not closed on its line");
}

void td_fail_stray(td_parser *p, td_loc loc, const char *text, size_t length)
{
    for (size_t i = 0; i < TD_COUNT(lookalikes); i++)
        if (strcmp(text, lookalikes[i].bytes) == 0)
            td_syntax_fail(p, loc, "found %s", lookalikes[i].advice);
    unsigned char first = (unsigned char)*text;
    if (length > 1)
        td_syntax_fail(p, loc, "'%s' is not ASCII, and may stand only in a string or a comment",
                       text);
    if (first > ' ' && first < 0x7f)
        td_syntax_fail(p, loc, "unexpected character '%c'", first);
    td_syntax_fail(p, loc, "unexpected byte 0x%02X", first);
}
