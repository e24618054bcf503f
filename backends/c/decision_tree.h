/* Builds the decision trees of a decoder, in the form that templates/decoder.h describes. */
#ifndef BACKENDS_C_DECISION_TREE_H
#define BACKENDS_C_DECISION_TREE_H

#include "backends/c/data.h"
#include "backends/target/patterns.h"

/* A pattern and its number, which must not be 0. */
typedef struct c_candidate {
    const target_pattern *pattern;
    size_t number;
    size_t rank; /* a lower one is tried first */
} c_candidate;

typedef ARRAY(c_candidate) c_candidate_list;

/* The order in which they are tried: by rank, then the most fixed bits, then the longest. */
comparison c_compare_candidates;

/* A shallow tree suits a table, and a small one suits code: its nodes are narrower. */
typedef enum c_tree_shape { C_TREE_SMALL, C_TREE_SHALLOW } c_tree_shape;

/* Adds a tree, and returns the position of its root. For any bits, the leaf reached lists every
 * pattern that they match, and few others, in the order in which they are tried. */
size_t c_add_decision_tree(c_numbers *nodes, const c_candidate_list *candidates,
                           c_tree_shape shape);

#endif
