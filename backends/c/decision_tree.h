/* Builds the decision trees of a decoder, in the form that templates/decoder.h describes. */
#ifndef BACKENDS_C_DECISION_TREE_H
#define BACKENDS_C_DECISION_TREE_H

#include "backends/c/data.h"
#include "backends/target/patterns.h"

/* Adds the group's tree to `nodes`, and returns the position of its root. For any bits, the leaf
 * reached lists every pattern that they match, in the group's order, and few others. A leaf knows
 * the group's first pattern as `first_number`, which must not be 0. */
size_t c_add_decision_tree(c_numbers *nodes, const target_pattern_group *group,
                           size_t first_number);

#endif
