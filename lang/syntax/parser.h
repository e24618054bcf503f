/* The state that the scanner, the preprocessor and the grammar share while they read one main
 * file, and the helpers that their actions call. Any fault ends the parser's task. */
#ifndef TD_PARSER_H
#define TD_PARSER_H

#include "syntax/source.h"
#include "syntax/tree.h"

typedef struct td_pipeline td_pipeline;

/* An #ifdef or #ifndef whose #endif is still to come. */
typedef struct td_conditional {
    td_loc loc;
    bool is_taken, seen_else;
} td_conditional;

typedef struct td_open_file {
    td_source *source;
    struct yy_buffer_state *buffer;
    size_t outer_conditionals;
} td_open_file;

typedef enum td_directive { TD_IFDEF, TD_IFNDEF, TD_ELSE, TD_ENDIF, TD_DEFINE } td_directive;

typedef struct td_parser {
    td_context *td;
    td_pipeline *pipeline;
    td_arena *arena; /* for the statement in hand */
    void *scanner;
    bool is_query; /* a value may follow the statements */

    TD_VECTOR(td_open_file) files;
    const td_source *source; /* of the last open file */
    char *position;          /* in its text, after the latest token */
    uint32_t offset_bias;    /* turns an address in its text into an offset */
    bool at_line_start;      /* no token has been seen on this line */

    TD_VECTOR(td_conditional) conditionals;
    size_t untaken; /* how many of them are skipping text */
    td_directive directive;
    td_loc directive_loc;

    size_t comment_depth;
    td_loc comment_loc;
    int after_comment; /* the scanner's start condition to go back to */
} td_parser;

/* For text in the source being read. Both halves are written at once, as bison reads them. */
static inline td_loc td_loc_of_text(const td_parser *p, const char *begin, const char *end)
{
    union {
        uint32_t offsets __attribute__((vector_size(sizeof(td_loc))));
        td_loc loc;
    } pair = { { (uint32_t)(uintptr_t)begin + p->offset_bias,
                 (uint32_t)(uintptr_t)end + p->offset_bias } };
    return pair.loc;
}

/* ---- scanner.l and grammar.y ---- */

/* Parses the source and all that it includes, passing each top-level statement to the pipeline. */
void td_parse(td_parser *p, td_source *source);

/* Leaves the sources as they were read, after td_parse() has returned or given up. */
void td_parser_close(td_parser *p);

/* ---- literal.c ---- */

/* Each takes the whole token. */
int64_t td_decimal_literal(td_parser *p, td_loc loc, const char *text);
int64_t td_radix_literal(td_parser *p, td_loc loc, const char *text, unsigned bits_per_digit);
td_symbol *td_string_literal(td_parser *p, td_loc loc, const char *text, size_t length);

/* These explain a string without its closing quote, and a character that starts no token. */
noreturn void td_fail_open_string(td_parser *p, td_loc loc, const char *text);
noreturn void td_fail_stray(td_parser *p, td_loc loc, const char *text, size_t length);

/* ---- preprocessor.c ---- */

const char *td_directive_name(td_directive directive);

/* Carries out p->directive; `macro` is NULL for #else and #endif. */
void td_apply_directive(td_parser *p, td_symbol *macro);

void td_enter_file(td_parser *p, td_source *source);

/* False when the main file has ended. */
bool td_leave_file(td_parser *p, td_loc end);

/* ---- tree.c ---- */

noreturn void td_syntax_fail(td_parser *p, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);

#define TD_EXPR(p, what, where, ...)                                                               \
    TD_NEW((p)->arena, td_expr, .kind = (what), .loc = (where), __VA_ARGS__)
#define TD_STATEMENT(p, what, where, ...)                                                          \
    TD_NEW((p)->arena, td_statement, .kind = (what), .loc = (where), __VA_ARGS__)
#define TD_TYPE_SYNTAX(p, what, where, ...)                                                        \
    TD_NEW((p)->arena, td_type_syntax, .kind = (what), .loc = (where), __VA_ARGS__)

/* A list that is being built is a ring, held by its last node, so that it takes one word on the
 * parser's stack. NULL is the empty ring. Opening a ring gives a plain list. */
static inline td_expr *td_add_expr(td_expr *ring, td_expr *expr)
{
    expr->next = ring ? ring->next : expr;
    return ring ? ring->next = expr : expr;
}

static inline td_expr *td_open_exprs(td_expr *ring)
{
    td_expr *first = ring->next;
    ring->next = NULL;
    return first;
}

td_statement *td_add_statement(td_statement *ring, td_statement *statement);
td_statement *td_open_statements(td_statement *ring);

/* Gives `expr` its items and their count, and returns it. */
static inline td_expr *td_with_items(td_expr *expr, const td_expr *items, bool trailing_comma)
{
    expr->items = items;
    expr->trailing_comma = trailing_comma;
    for (; items; items = items->next)
        expr->count++;
    return expr;
}

/* `a -3`, which is how "a-3" scans. */
td_expr *td_hyphen_range(td_parser *p, td_loc loc, const td_expr *from, int64_t negated,
                         td_loc negated_loc);

/* Adjacent string literals, as one. */
td_expr *td_joined_strings(td_parser *p, td_loc loc, const td_expr *strings);

td_let_mode td_let_mode_named(td_parser *p, const td_symbol *word, td_loc loc);

#endif
