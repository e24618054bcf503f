/* The moves of one rule while they are being made, and their way into prefix_moves.
 *
 * A move is added after those that it leads to, and is known by its position. Here `otherwise` is
 * where it leads after any failure; `if_other_kind` is worked out when it is stored. */
#ifndef BACKENDS_C_SHORTCUTS_MOVE_GRAPH_H
#define BACKENDS_C_SHORTCUTS_MOVE_GRAPH_H

#include "backends/c/rows.h"

typedef struct c_move_graph {
    pool *memory;
    ARRAY(prefix_move) moves;
} c_move_graph;

/* What a step needs to know of its rule's moves. prefix_print_step describes the members. */
typedef struct c_move_summary {
    size_t first, first_for_zero; /* in prefix_moves */
    size_t first_named, named;
} c_move_summary;

/* Leaves only the two ends, PREFIX_MOVES_WALK and PREFIX_MOVES_DONE. */
void c_clear_moves(c_move_graph *graph);

/* Returns its position. It may take in the move that follows it. */
size_t c_add_move(c_move_graph *graph, prefix_move move);

/* Returns a move that does as `first` does, but begins with the widest range of registers that
 * `first` and its alternatives test. */
size_t c_try_widest_first(c_move_graph *graph, size_t first);

/* Shares the moves that `first` leads to among the rows, whose first two stand for the ends. */
c_move_summary c_store_moves(c_move_graph *graph, size_t first, c_rows *rows);

#endif
