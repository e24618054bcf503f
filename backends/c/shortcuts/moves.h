/* Short cuts for the printer: a rule's tree laid out as moves, each of which tests an operand,
 * prints something, and says where to go on. RuleOptional<" offset:", RuleUnsigned<12>> becomes
 *
 *     1. If the operand is 0, it is done.
 *     2. Print " offset:".
 *     3. If the operand is from 0 to 4095, print it, and it is done.
 *
 * Moves never take text back. Where the walk of the rule would, and for whatever else is not plain
 * to see here, they end by leaving the operand to that walk. */
#ifndef BACKENDS_C_SHORTCUTS_MOVES_H
#define BACKENDS_C_SHORTCUTS_MOVES_H

#include "backends/c/register_codes.h"
#include "backends/c/shortcuts/conditions.h"
#include "backends/c/shortcuts/move_graph.h"

typedef struct c_moves {
    c_unit *unit;
    c_conditions conditions;
    c_move_graph graph;
    const c_move_summary **summaries; /* by a rule's serial, once it has moves */
} c_moves;

c_moves c_start_moves(c_unit *unit, c_strings *texts);

/* For NULL, the first fork is PREFIX_MOVES_WALK. */
c_move_summary c_moves_for(c_moves *moves, const target_rule *rule);

/* Call it when all texts have been added, and before they are defined. */
void c_finish_moves(c_moves *moves);

#endif
