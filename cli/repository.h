/* A git repository with a work tree, and the commits that `diff --git` names in it. */
#ifndef CLI_REPOSITORY_H
#define CLI_REPOSITORY_H

#include "backends/support/array.h"
#include "backends/support/report.h"

typedef struct repository {
    pool *memory;
    reporter *report;
    const char *top;    /* the work tree's real path */
    const char *folder; /* as git.h takes it */
} repository;

/* Finds the one that holds `path`, a file or a folder that need not exist. False after reporting an
 * error. */
bool repository_find(pool *memory, reporter *report, const char *path, repository *found);

typedef struct commit {
    const char *name; /* as the user spelt it */
    const char *tree; /* a hexadecimal id; NULL stands for the work tree */
} commit;

/* Reads "OLD", "OLD..NEW" or "OLD...NEW" as git diff does. False after reporting an error. */
bool repository_read_range(const repository *in, const char *range, commit *old, commit *new);

#endif
