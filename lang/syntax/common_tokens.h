/* A shortcut past the automaton, for scanner.l alone, which still has a rule for all that is here.
 * Nine tokens in ten are words, $names and plain signs, and entering flex costs more than reading
 * one of those does. */
#ifndef TD_COMMON_TOKENS_H
#define TD_COMMON_TOKENS_H

#include "syntax/grammar.h"

typedef enum td_character_class {
    TD_OTHER,
    TD_BLANK,
    TD_NEWLINE,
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
        ['\n'] = TD_NEWLINE,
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
    for (;; next++) {
        while (td_class_of(*next) == TD_BLANK)
            next++;
        if (next[0] == '/' && next[1] == '/')
            next += td_line_end(p->source, next) - next;
        if (*next != '\n')
            return next;
        p->at_line_start = true;
    }
}

static inline char *td_past_word(char *next)
{
    while (td_class_of(*++next) >= TD_DIGIT)
        continue;
    return next;
}

/* Moves past any gap and the token after it. 0 leaves that token to flex. */
static inline int td_common_token(td_parser *p, char **position, TD_YYSTYPE *value, td_loc *loc)
{
    char *start = *position = td_past_gap(p, *position), *end = start + 1;
    td_character_class class = td_class_of(*start);
    int token = *start;
    if (class == TD_LETTER) {
        end = td_past_word(start);
        value->NAME = td_symbol_of(p->td, start, (size_t)(end - start));
        if ((token = td_word_token(value->NAME)) == T_INCLUDE)
            return 0;
    } else if (*start == '$' && td_class_of(start[1]) == TD_LETTER) {
        end = td_past_word(start);
        value->TAG = td_symbol_of(p->td, start + 1, (size_t)(end - start - 1));
        token = TAG;
    } else if (class != TD_SIGN && !(class == TD_SIGN_UNLESS_DOUBLED && start[1] != *start) &&
               !(*start == '[' && start[1] != '{')) {
        return 0;
    }
    p->at_line_start = false;
    *loc = td_loc_of_text(p, start, end);
    *position = end;
    return token;
}

#endif
