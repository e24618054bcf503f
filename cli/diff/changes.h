/* Which roots a change touches: what `diff --git` works out before it evaluates anything. */
#ifndef CLI_DIFF_CHANGES_H
#define CLI_DIFF_CHANGES_H

#include "backends/diff/matching.h"
#include "roots/roots.h"

/* One root, before and after. It is NULL on a side that lacks it. */
typedef struct root_pair {
    const root *on[SIDES];
    bool is_root[SIDES]; /* otherwise that side has the file only as a part of other roots */
} root_pair;

typedef struct changes {
    string_list files;      /* the real paths of the sources that changed, came or went, sorted */
    ARRAY(root_pair) roots; /* that reach one of them; those that wrap another come last */
} changes;

/* The trees come from git_trees_open(), and the finders search them. */
changes find_changes(pool *memory, const source_tree trees[SIDES],
                     root_finder *const finders[SIDES]);

#endif
