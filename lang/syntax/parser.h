/* The parser reads a main file and all that it includes, and hands each top-level statement to a
 * receiver. This header is also what its parts share: tokens.c, preprocessor.c, literal.c,
 * advice.c, grammar.y and recovery.c.
 *
 * A mistake in a statement becomes a complaint, and parsing goes on after that statement. A fault
 * that leaves the rest in doubt, such as a missing include, is a fatal error of the task. */
#ifndef TD_PARSER_H
#define TD_PARSER_H

#include "syntax/scanner.h"
#include "syntax/syntax.h"
#include "syntax/tree.h"

typedef struct td_receiver {
    td_arena *arena; /* in which to build the next statement; `receive` may clear or change it */

    /* False if no more are wanted. */
    bool (*receive)(struct td_receiver *self, td_parsed *parsed);
} td_receiver;

typedef struct td_open_file {
    const td_source *source;
    td_scanner scanner;
    uint32_t bias;             /* turns an address in the text into an offset */
    size_t outer_conditionals; /* that were open when it was entered */
    size_t depth;
    struct td_open_file *includer;
} td_open_file;

/* An #ifdef or #ifndef whose #endif is still to come. */
typedef struct td_conditional {
    td_loc loc;
    bool is_taken, has_else;
} td_conditional;

/* Start from the first three members. */
typedef struct td_parser {
    td_syntax *syntax;
    td_receiver *receiver;
    bool is_query; /* a value may follow the statements, and any mistake ends the parse */

    td_open_file *file;
    TD_VECTOR(td_conditional) conditionals;
    size_t untaken; /* how many of them are skipping text */

    td_complaint *complaints, *last_complaint; /* since the last statement was handed over */
    bool is_skipping; /* the rest of a broken statement, so complaints are dropped */
    int latest_token;
    uint32_t previous_end; /* of the token before the latest */
    int held_token;        /* to be given again, or 0 */
    td_loc held_loc;
    bool ran_out; /* the first fault was only that the main source ended */
} td_parser;

/* ---- parser.c ---- */

/* Runs in the syntax's task. The other must follow, whether this returns or gives up. */
void td_parse(td_parser *p, td_source *source);
void td_parser_close(td_parser *p);

/* Hands a statement, which may be NULL, and the complaints so far to the receiver. */
void td_hand_over(td_parser *p, td_statement *statement);

void td_complain(td_parser *p, td_message_kind kind, td_loc loc, const char *format, ...)
    TD_PRINTF(4, 5);
#define td_syntax_error(p, ...) td_complain(p, TD_MESSAGE_ERROR, __VA_ARGS__)

static inline td_loc td_lexeme_loc(const td_open_file *file)
{
    return (td_loc){ (uint32_t)(uintptr_t)file->scanner.begin + file->bias,
                     (uint32_t)(uintptr_t)file->scanner.end + file->bias };
}

/* ---- tokens.c ---- */

/* Gives the keywords' symbols their tokens. */
void td_add_keywords(td_syntax *syntax);

/* ---- literal.c. Each reads the latest lexeme, and complains of any fault. ---- */

bool td_read_number(td_parser *p, unsigned radix, int64_t *number);
td_symbol *td_read_string(td_parser *p); /* NULL for a fault */

/* ---- advice.c ---- */

/* For the latest lexeme, which is no token. */
void td_complain_of_lexeme(td_parser *p, td_lexeme lexeme);

/* Each gives a clause for the end of a syntax error, which starts with "; "; or else "". The first
 * is for a sign such as `+` or `==`, and names the operator that does its work. The second is for
 * what stands in place of a name: a keyword, or the `=` in `{ x = 1; }`. */
const char *td_advise_on_sign(td_parser *p, td_loc loc);
const char *td_advise_on_name(td_parser *p, td_loc loc);

/* ---- preprocessor.c ---- */

/* Each reads the rest of what the latest lexeme begins, and carries it out. */
void td_read_directive(td_parser *p, td_lexeme kind);
void td_read_include(td_parser *p);

void td_enter_file(td_parser *p, td_source *source);

/* False when the main file has ended. */
bool td_leave_file(td_parser *p);

/* ---- tree.c ---- */

#define TD_EXPR(p, what, where, ...)                                                               \
    TD_NEW((p)->receiver->arena, td_expr, .kind = (what), .loc = (where), __VA_ARGS__)
#define TD_STATEMENT(p, what, where, ...)                                                          \
    TD_NEW((p)->receiver->arena, td_statement, .kind = (what), .loc = (where), __VA_ARGS__)
#define TD_TYPE_SYNTAX(p, what, where, ...)                                                        \
    TD_NEW((p)->receiver->arena, td_type_syntax, .kind = (what), .loc = (where), __VA_ARGS__)

/* A list that is being built is a ring, held by its last node, so that it takes one word on the
 * parser's stack. NULL is the empty ring. Opening a ring gives a plain list. */
td_expr *td_add_expr(td_expr *ring, td_expr *expr);
td_expr *td_open_exprs(td_expr *ring);
td_statement *td_add_statement(td_statement *ring, td_statement *statement);
td_statement *td_open_statements(td_statement *ring);

/* Gives `expr` its items and their count, and returns it. */
td_expr *td_with_items(td_expr *expr, const td_expr *items, bool trailing_comma);

/* Adjacent string literals, as one. */
td_expr *td_joined_strings(td_parser *p, td_loc loc, const td_expr *strings);

#endif
