/* Which patterns of a decoder share a decision tree, and the tables that lead to each tree. */
#ifndef BACKENDS_C_DECODER_TREES_H
#define BACKENDS_C_DECODER_TREES_H

#include "backends/c/writer.h"
#include "backends/target/patterns.h"

/* Defines the trees. Their leaves number the patterns from 1, group by group. */
void c_define_trees(c_writer *w, const target_patterns *patterns);

#endif
