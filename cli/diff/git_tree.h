/* A revision or the work tree as a tree in which to look for roots. */
#ifndef CLI_DIFF_GIT_TREE_H
#define CLI_DIFF_GIT_TREE_H

#include "cli/revision.h"
#include "cli/roots/source_tree.h"

/* `at` is the revision of that commit, or NULL for the work tree, whose files are those that git
 * tracks or does not ignore. False after reporting an error. */
bool git_tree_open(const repository *in, const commit *of, revision *at, source_tree *tree);

/* Whether a file is known, without reading it, to be as it is on disk. */
bool git_tree_is_as_on_disk(const source_tree *tree, const char *path);

#endif
