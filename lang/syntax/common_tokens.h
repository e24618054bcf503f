/* A shortcut past the automaton, for scanner.l alone, which still has a rule for all that is here.
 * Nearly all tokens are words, plain signs, strings and numbers, and entering flex costs more than
 * reading one of those does. */
#ifndef TD_COMMON_TOKENS_H
#define TD_COMMON_TOKENS_H

#include "syntax/grammar.h"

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

static inline int td_word_token(const td_symbol *word)
{
    return word->keyword ? word->keyword : NAME;
}

static inline char *td_past_gap(td_parser *p, char *next)
{
    next += *next == ' '; /* as likely as not, so best done without a branch */
    for (;;) {
        td_character_class class = td_class_of(*next);
        if (class >= TD_SIGN)
            return next;
        if (class == TD_BLANK) {
            p->at_line_start |= *next++ == '\n';
            next += td_leading_lanes((td_lanes)(td_load_lanes(next) == ' '));
        } else if (next[0] == '/' && next[1] == '/') {
            next += td_line_end(p->source, next) - next;
        } else {
            return next;
        }
    }
}

static inline char *td_past_word(char *next)
{
    for (size_t count = TD_LANES; count == TD_LANES; next += count) {
        td_lanes text = td_load_lanes(next);
        td_lanes letters = (td_lanes)((text | ' ') - 'a' < 26),
                 digits = (td_lanes)(text - '0' < 10);
        count = td_leading_lanes(letters | digits | (td_lanes)(text == '_'));
    }
    return next;
}

/* Each of these moves `*next` past its token and returns that, or returns 0 to leave it to flex. */

static inline int td_read_word(td_parser *p, char **next, TD_YYSTYPE *value)
{
    char *start = *next;
    *next = td_past_word(start);
    value->NAME = td_symbol_in_source(p->td, start, (size_t)(*next - start));
    return value->NAME->keyword == T_INCLUDE ? 0 : td_word_token(value->NAME);
}

static inline int td_read_tag(td_parser *p, char **next, TD_YYSTYPE *value)
{
    char *start = *next + 1;
    if (td_class_of(*start) != TD_LETTER)
        return 0;
    *next = td_past_word(start);
    value->TAG = td_symbol_in_source(p->td, start, (size_t)(*next - start));
    return TAG;
}

static inline int td_read_string(td_parser *p, char **next, TD_YYSTYPE *value)
{
    char *start = *next + 1;
    size_t length = strcspn(start, "\"\\\n");
    if (start[length] != '"')
        return 0;
    *next = start + length + 1;
    value->STRING = td_symbol_in_source(p->td, start, length);
    return STRING;
}

static inline int td_read_number(char **next, TD_YYSTYPE *value)
{
    enum { MOST_DIGITS = 18 }; /* that cannot overflow */
    int64_t number = 0;
    for (int count = 0; count < MOST_DIGITS && td_class_of(**next) == TD_DIGIT; count++)
        number = 10 * number + (*(*next)++ - '0');
    value->NUMBER = number;
    return td_class_of(**next) >= TD_DIGIT ? 0 : NUMBER;
}

static inline int td_read_token(td_parser *p, char **next, TD_YYSTYPE *value)
{
    const char *start = *next;
    td_character_class class = td_class_of(*start);
    if (class == TD_LETTER)
        return td_read_word(p, next, value);
    if (class == TD_SIGN || (class == TD_SIGN_UNLESS_DOUBLED && start[1] != *start) ||
        (*start == '[' && start[1] != '{'))
        return *(*next)++;
    if (class == TD_DIGIT)
        return td_read_number(next, value);
    if (*start == '$')
        return td_read_tag(p, next, value);
    return *start == '"' ? td_read_string(p, next, value) : 0;
}

/* Moves past any gap, and past the token after it unless that is left to flex. */
static inline int td_common_token(td_parser *p, TD_YYSTYPE *value, td_loc *loc)
{
    char *start = td_past_gap(p, p->position), *end = start;
    int token = td_read_token(p, &end, value);
    p->position = token ? end : start;
    if (token) {
        p->at_line_start = false;
        *loc = td_loc_of_text(p, start, end);
    }
    return token;
}

#endif
