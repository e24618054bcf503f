/* Lexemes become tokens here: those of the grammar, with their values, and those of the tools. */
#ifndef TD_TOKENS_H
#define TD_TOKENS_H

#include "syntax/grammar.h"
#include "syntax/shortcut.h"

enum { TD_NO_TOKEN = -1 }; /* for an include or a directive, which the grammar never sees */

/* For the latest lexeme. TD_YYerror for a fault, which has been complained of. */
int td_token_for(td_parser *p, td_lexeme lexeme, TD_YYSTYPE *value);

/* Signs and words are nine tokens in ten, so those are dealt with here, inline. */
static TD_IN_LINE int td_next_token(td_parser *p, TD_YYSTYPE *value, td_loc *loc)
{
    td_scanner *scanner = &p->file->scanner;
    td_lexeme lexeme = td_scan(scanner);
    *loc = td_lexeme_loc(p->file);
    if (lexeme > TD_LEX_END && lexeme < TD_LEX_WORD)
        return (int)lexeme;
    if (lexeme == TD_LEX_WORD) {
        size_t length = (size_t)(scanner->end - scanner->begin);
        value->NAME = td_symbol_of(p->syntax, scanner->begin, length);
        if (value->NAME->keyword != T_INCLUDE)
            return value->NAME->keyword ? value->NAME->keyword : NAME;
    }
    return td_token_for(p, lexeme, value);
}

/* What bison calls. */
static TD_IN_LINE int td_yylex(TD_YYSTYPE *value, td_loc *loc, td_parser *p)
{
    int token = p->held_token;
    if (TD_UNLIKELY(token)) {
        p->held_token = 0;
        *loc = p->held_loc;
        return token;
    }
    p->previous_end = loc->end;
    do
        token = td_next_token(p, value, loc);
    while (token == TD_NO_TOKEN);
    p->latest_token = token;
    return token;
}

#endif
