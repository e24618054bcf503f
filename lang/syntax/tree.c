/* The tree constructors that take more than an initialiser. */
#include "context.h"
#include "syntax/parser.h"

void td_syntax_fail(td_parser *p, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(&p->td->parser_task, TD_ERROR, loc, format, args);
    va_end(args);
    td_task_abort(&p->td->parser_task);
}

td_statement *td_add_statement(td_statement *ring, td_statement *statement)
{
    statement->next = ring ? ring->next : statement;
    return ring ? ring->next = statement : statement;
}

td_statement *td_open_statements(td_statement *ring)
{
    if (!ring)
        return NULL;
    td_statement *first = ring->next;
    ring->next = NULL;
    return first;
}

td_expr *td_hyphen_range(td_parser *p, td_loc loc, const td_expr *from, int64_t negated,
                         td_loc negated_loc)
{
    if (negated > 0)
        td_syntax_fail(p, negated_loc, "expected ',' or '...' before this number");
    int64_t to = (int64_t)(0 - (uint64_t)negated);
    return TD_EXPR(p, TD_EXPR_RANGE, loc, .left = from,
                   .right = TD_EXPR(p, TD_EXPR_INT, negated_loc, .integer = to));
}

td_expr *td_joined_strings(td_parser *p, td_loc loc, const td_expr *strings)
{
    size_t length = 0;
    for (const td_expr *string = strings; string; string = string->next)
        length += string->symbol->length;
    char *text = td_arena_alloc(p->arena, length), *next = text;
    for (const td_expr *string = strings; string; string = string->next) {
        memcpy(next, string->symbol->text, string->symbol->length);
        next += string->symbol->length;
    }
    return TD_EXPR(p, TD_EXPR_STRING, loc, .symbol = td_symbol_of(p->td, text, length));
}

td_let_mode td_let_mode_named(td_parser *p, const td_symbol *word, td_loc loc)
{
    if (strcmp(word->text, "append") == 0)
        return TD_LET_APPEND;
    if (strcmp(word->text, "prepend") == 0)
        return TD_LET_PREPEND;
    td_syntax_fail(p, loc,
                   "expected '=' after '%s'; only 'append' or 'prepend' may precede a field's name",
                   word->text);
}
