/* The moves of one rule while they are being made, and their way into prefix_forks and
 * prefix_moves.
 *
 * A move is added after those that it leads to, and is known by its position. Here each leads to
 * `otherwise` if its test fails. Storing lays such a chain out as a fork's two lists. */
#ifndef BACKENDS_C_SHORTCUTS_MOVE_GRAPH_H
#define BACKENDS_C_SHORTCUTS_MOVE_GRAPH_H

#include "backends/c/rows.h"

/* The members without a comment are as in prefix_move, but `next` and `otherwise` are moves. */
typedef struct c_move {
    prefix_operand_kind kind; /* that the operand must have; PREFIX_OPERAND_NONE for any */
    ptrdiff_t distance;       /* from the step's operand to its own */
    uint64_t mask, low, span;
    size_t condition, rule;
    uint8_t asks, shows;
    const char *text;
    size_t next, otherwise;
} c_move;

typedef struct c_move_graph {
    pool *memory;
    ARRAY(c_move) moves;
    c_rows forks, rows; /* prefix_forks and prefix_moves, for all rules */
    c_strings *texts;   /* those of the printer */
} c_move_graph;

/* What a step needs to know of its rule's moves. prefix_step_shortcut describes the members. */
typedef struct c_move_summary {
    const char *lead, *after_name;
    size_t first, first_for_zero; /* in prefix_forks */
    size_t first_named, named;
} c_move_summary;

/* Adds a text as prefix_print_text_at() reads it. The empty one is at 0. */
size_t c_add_sized_text(c_strings *texts, const char *text);

/* Leaves only the two ends, PREFIX_MOVES_WALK and PREFIX_MOVES_DONE. */
void c_clear_moves(c_move_graph *graph);

/* Returns its position. It may take in the move that follows it. */
size_t c_add_move(c_move_graph *graph, c_move move);

/* Shares among the rows some moves that do as `first` does, and try the likely operands first. */
c_move_summary c_store_moves(c_move_graph *graph, size_t first);

#endif
