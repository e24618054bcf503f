/* Comparing two files that do not evaluate as they are given. Both sides take each step of inputs.h
 * together, so that a part of a root is never held against a whole one. */
#ifndef CLI_DIFF_ROOTED_SIDES_H
#define CLI_DIFF_ROOTED_SIDES_H

#include "cli/diff/sides.h"

/* Replaces the jobs, if it finds another way to read the files. `trees` are the two sides of one
 * repository, or NULL to search the disk around each file. False after reporting an error. */
bool sides_read_through_roots(invocation *call, const side_source sources[SIDES],
                              const char *const files[SIDES], const source_tree *trees,
                              const diff_options *options, side_job jobs[SIDES]);

#endif
