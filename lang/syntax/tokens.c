#include "syntax/tokens.h"

void td_add_keywords(td_syntax *syntax)
{
    const char *text;
    for (size_t i = 0; (text = td_keyword(i)); i++)
        td_symbol_of(syntax, text, strlen(text))->keyword = (uint16_t)(T_ASSERT + i);
}

/* ---- For the grammar ---- */

/* The latest lexeme, less some characters at each end. */
static td_symbol *symbol_inside(td_parser *p, size_t before, size_t after)
{
    const td_scanner *scanner = &p->file->scanner;
    size_t length = (size_t)(scanner->end - scanner->begin);
    return td_symbol_of(p->syntax, scanner->begin + before, length - before - after);
}

int td_token_for(td_parser *p, td_lexeme lexeme, TD_YYSTYPE *value)
{
    switch (lexeme) {
    case TD_LEX_WORD: /* td_yylex() has taken all others */
        td_read_include(p);
        return TD_NO_TOKEN;
    case TD_LEX_TAG:
        value->TAG = symbol_inside(p, 1, 0);
        return TAG;
    case TD_LEX_OPERATOR:
        value->OPERATOR = symbol_inside(p, 1, 0);
        return OPERATOR;
    case TD_LEX_DECIMAL:
        return td_read_number(p, 10, &value->NUMBER) ? NUMBER : TD_YYerror;
    case TD_LEX_HEX:
        return td_read_number(p, 16, &value->NUMBER) ? NUMBER : TD_YYerror;
    case TD_LEX_BINARY:
        return td_read_number(p, 2, &value->BINARY) ? BINARY : TD_YYerror;
    case TD_LEX_STRING:
        value->STRING = symbol_inside(p, 1, 1);
        return STRING;
    case TD_LEX_ESCAPED_STRING:
        value->STRING = td_read_string(p);
        return value->STRING ? STRING : TD_YYerror;
    case TD_LEX_CODE:
        value->CODE = symbol_inside(p, 2, 2);
        return CODE;
    case TD_LEX_ELLIPSIS:
        return T_ELLIPSIS;
    case TD_LEX_IFDEF:
    case TD_LEX_IFNDEF:
    case TD_LEX_ELSE:
    case TD_LEX_ENDIF:
    case TD_LEX_DEFINE:
        td_read_directive(p, lexeme);
        return TD_NO_TOKEN;
    case TD_LEX_END:
        return td_leave_file(p) ? TD_NO_TOKEN : TD_YYEOF;
    case TD_LEX_LINE_END:
    case TD_LEX_OPEN_STRING:
    case TD_LEX_OPEN_CODE:
    case TD_LEX_OPEN_COMMENT:
    case TD_LEX_STRAY:
        break;
    }
    td_complain_of_lexeme(p, lexeme);
    return TD_YYerror;
}

/* ---- For the tools ---- */

static td_token_kind kind_of(td_lexeme lexeme, const td_token *token)
{
    switch (lexeme) {
    case TD_LEX_WORD:
        for (size_t i = 0; td_keyword(i); i++)
            if (td_token_is(token, td_keyword(i)))
                return TD_TOKEN_KEYWORD;
        return TD_TOKEN_NAME;
    case TD_LEX_TAG:
        return TD_TOKEN_TAG;
    case TD_LEX_OPERATOR:
        return TD_TOKEN_OPERATOR;
    case TD_LEX_DECIMAL:
    case TD_LEX_HEX:
    case TD_LEX_BINARY:
        return TD_TOKEN_NUMBER;
    case TD_LEX_STRING:
    case TD_LEX_ESCAPED_STRING:
    case TD_LEX_CODE:
        return TD_TOKEN_STRING;
    case TD_LEX_IFDEF:
    case TD_LEX_IFNDEF:
    case TD_LEX_ELSE:
    case TD_LEX_ENDIF:
    case TD_LEX_DEFINE:
        return TD_TOKEN_DIRECTIVE;
    case TD_LEX_OPEN_CODE:
    case TD_LEX_OPEN_COMMENT:
        return TD_TOKEN_UNFINISHED;
    case TD_LEX_OPEN_STRING:
    case TD_LEX_STRAY:
        return TD_TOKEN_INVALID;
    case TD_LEX_END:
    case TD_LEX_LINE_END:
    case TD_LEX_ELLIPSIS:
        break;
    }
    return TD_TOKEN_SIGN;
}

void td_each_token(const char *text, size_t length, char *room, td_token_visitor *visit, void *user)
{
    if (length)
        memcpy(room, text, length);
    memset(room + length, 0, TD_SCANNER_PADDING);
    td_scanner scanner;
    td_scanner_open(&scanner, room, length);
    for (td_lexeme lexeme; (lexeme = td_scan_with_flex(&scanner)) != TD_LEX_END;) {
        td_token token = { .text = text + (scanner.begin - room),
                           .length = (size_t)(scanner.end - scanner.begin) };
        token.kind = kind_of(lexeme, &token);
        if (!visit(&token, user))
            return;
    }
}

bool td_token_is(const td_token *token, const char *text)
{
    return token->length == strlen(text) && memcmp(token->text, text, token->length) == 0;
}
