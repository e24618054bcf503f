/* A short cut past flex for the plainest lexemes, which are nineteen in twenty. It is here only for
 * speed, and tests/lang/api/scanner.sh holds it to flex's answers. To add a lexeme, write its rule
 * in scanner.l. If it starts as one of these does, make the short cut leave that one to flex. */
#ifndef TD_SHORTCUT_H
#define TD_SHORTCUT_H

#include "syntax/scanner.h"

#include <string.h>

/* How vectors are passed depends on the processor, which is no matter for inline functions. */
#if defined __GNUC__ && !defined __clang__
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

/* Sixteen bytes of text at a time. The length of a word then costs no branch, which the processor
 * would guess wrong half the time. */
enum { TD_LANES = 16 };
typedef uint8_t td_lanes __attribute__((vector_size(TD_LANES)));

static inline td_lanes td_load_lanes(const char *text)
{
    td_lanes lanes;
    memcpy(&lanes, text, sizeof lanes);
    return lanes;
}

/* How many lanes at the start of a comparison's result are true. */
static inline size_t td_leading_lanes(td_lanes truths)
{
#ifdef __SSE2__
    typedef char chars __attribute__((vector_size(TD_LANES)));
    return (size_t)__builtin_ctz(~(unsigned)__builtin_ia32_pmovmskb128((chars)truths));
#else
    size_t count = 0;
    while (count < TD_LANES && truths[count])
        count++;
    return count;
#endif
}

typedef enum td_character_class {
    TD_OTHER,
    TD_BLANK,
    TD_SIGN,
    TD_SIGN_UNLESS_DOUBLED,
    TD_DIGIT, /* this and the next make up words */
    TD_LETTER
} td_character_class;

static inline td_character_class td_class_of(char character)
{
    static const uint8_t classes[256] = {
        ['a' ... 'z'] = TD_LETTER,
        ['A' ... 'Z'] = TD_LETTER,
        ['_'] = TD_LETTER,
        ['0' ... '9'] = TD_DIGIT,
        [' '] = TD_BLANK,
        ['\t'] = TD_BLANK,
        ['\n'] = TD_BLANK,
        [','] = TD_SIGN,
        [';'] = TD_SIGN,
        [':'] = TD_SIGN,
        ['?'] = TD_SIGN,
        ['('] = TD_SIGN,
        [')'] = TD_SIGN,
        ['{'] = TD_SIGN,
        ['}'] = TD_SIGN,
        [']'] = TD_SIGN,
        ['>'] = TD_SIGN,
        ['<'] = TD_SIGN_UNLESS_DOUBLED,
        ['='] = TD_SIGN_UNLESS_DOUBLED,
        ['.'] = TD_SIGN_UNLESS_DOUBLED,
    };
    return classes[(uint8_t)character];
}

static inline char *td_past_gap(td_scanner *scanner, char *next)
{
    next += *next == ' '; /* as likely as not, so best done without a branch */
    for (;;) {
        td_character_class class = td_class_of(*next);
        if (class >= TD_SIGN)
            return next;
        if (class == TD_BLANK) {
            scanner->at_line_start |= *next == '\n';
            next++;
            next += td_leading_lanes((td_lanes)(td_load_lanes(next) == ' '));
        } else if (next[0] == '/' && next[1] == '/') {
            char *newline = memchr(next, '\n', (size_t)(scanner->text_end - next));
            next = newline ? newline : scanner->text_end;
        } else {
            return next;
        }
    }
}

static inline char *td_past_word(char *next)
{
    size_t count;
    do {
        td_lanes text = td_load_lanes(next);
        td_lanes letters = (td_lanes)((text | ' ') - 'a' < 26);
        td_lanes digits = (td_lanes)(text - '0' < 10);
        count = td_leading_lanes(letters | digits | (td_lanes)(text == '_'));
        next += count;
    } while (count == TD_LANES);
    return next;
}

/* Gives what td_scan_with_flex() would. It may read TD_LANES bytes past the end of the text. */
static TD_IN_LINE td_lexeme td_scan(td_scanner *scanner)
{
    if (scanner->mode != TD_SCAN_TEXT)
        return td_scan_with_flex(scanner);
    char *begin = td_past_gap(scanner, scanner->end);
    td_character_class class = td_class_of(*begin);
    if (class == TD_LETTER)
        return td_found(scanner, TD_LEX_WORD, begin, td_past_word(begin));
    if (class == TD_SIGN || (class == TD_SIGN_UNLESS_DOUBLED && begin[1] != *begin) ||
        (*begin == '[' && begin[1] != '{') || (*begin == '#' && !scanner->at_line_start))
        return td_found(scanner, *begin, begin, begin + 1);
    if (*begin == '$' && td_class_of(begin[1]) == TD_LETTER)
        return td_found(scanner, TD_LEX_TAG, begin, td_past_word(begin + 2));

    char *end = begin + 1;
    if (class == TD_DIGIT) {
        while (td_class_of(*end) == TD_DIGIT)
            end++;
        if (td_class_of(*end) != TD_LETTER)
            return td_found(scanner, TD_LEX_DECIMAL, begin, end);
    } else if (*begin == '"') {
        end += strcspn(end, "\"\\\n");
        if (*end == '"')
            return td_found(scanner, TD_LEX_STRING, begin, end + 1);
    }
    scanner->end = begin;
    return td_scan_with_flex(scanner);
}

#endif
