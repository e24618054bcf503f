/* The tree constructors that take more than an initialiser. */
#include "syntax/parser.h"

td_expr *td_add_expr(td_expr *ring, td_expr *expr)
{
    expr->next = ring ? ring->next : expr;
    if (ring)
        ring->next = expr;
    return expr;
}

td_expr *td_open_exprs(td_expr *ring)
{
    if (!ring)
        return NULL;
    td_expr *first = ring->next;
    ring->next = NULL;
    return first;
}

td_statement *td_add_statement(td_statement *ring, td_statement *statement)
{
    statement->next = ring ? ring->next : statement;
    if (ring)
        ring->next = statement;
    return statement;
}

td_statement *td_open_statements(td_statement *ring)
{
    if (!ring)
        return NULL;
    td_statement *first = ring->next;
    ring->next = NULL;
    return first;
}

td_expr *td_with_items(td_expr *expr, const td_expr *items, bool trailing_comma)
{
    expr->items = items;
    expr->trailing_comma = trailing_comma;
    for (; items; items = items->next)
        expr->count++;
    return expr;
}

td_expr *td_joined_strings(td_parser *p, td_loc loc, const td_expr *strings)
{
    size_t length = 0;
    for (const td_expr *string = strings; string; string = string->next)
        length += string->symbol->length;
    char *text = td_arena_alloc(p->receiver->arena, length);
    char *next = text;
    for (const td_expr *string = strings; string; string = string->next) {
        memcpy(next, string->symbol->text, string->symbol->length);
        next += string->symbol->length;
    }
    return TD_EXPR(p, TD_EXPR_STRING, loc, .symbol = td_symbol_of(p->syntax, text, length));
}
