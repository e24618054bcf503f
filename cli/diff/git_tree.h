/* A revision or the work tree as a tree in which to look for roots. */
#ifndef CLI_DIFF_GIT_TREE_H
#define CLI_DIFF_GIT_TREE_H

#include "backends/diff/matching.h"
#include "cli/revision.h"
#include "roots/source_tree.h"

/* `at` are the revisions of the commits. The new one is NULL for the work tree, whose files are
 * those that git tracks or does not ignore. False after reporting an error. */
bool git_trees_open(const repository *in, const commit commits[SIDES], revision *const at[SIDES],
                    source_tree trees[SIDES]);

/* Whether a file is known, without reading it, to be as it is on disk. */
bool git_tree_is_as_on_disk(const source_tree *tree, const char *path);

#endif
