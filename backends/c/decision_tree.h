/* Builds the decision trees of a decoder, in the form that templates/decoder.h describes. */
#ifndef BACKENDS_C_DECISION_TREE_H
#define BACKENDS_C_DECISION_TREE_H

#include "backends/c/data.h"
#include "backends/target/patterns.h"

/* Adds one tree for `count` groups, which go from the shortest size up, and returns the position of
 * its root. For any bits, the leaf reached lists every pattern that they match, and few others:
 * those with the most fixed bits first, and of those the longest. The patterns are numbered in turn
 * from `first_number`, which must not be 0. */
size_t c_add_decision_tree(c_numbers *nodes, const target_pattern_group *groups, size_t count,
                           size_t first_number);

#endif
