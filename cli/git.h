/* Runs git, with no shell in between. Its standard error is kept out of ours. */
#ifndef CLI_GIT_H
#define CLI_GIT_H

#include "backends/support/array.h"
#include "backends/support/report.h"

#include <stdio.h>
#include <sys/types.h>

/* Each function takes a `folder`, which says what repository is meant. With one, git looks for the
 * repository that holds it, and GIT_DIR and its like are hidden from git. With NULL, git runs in
 * the current folder and obeys them. */

typedef struct git_reply {
    bool ran, succeeded;
    const char *text; /* less the last line's end; it may hold NULs */
    size_t length;
    const char *complaint; /* from its standard error, or why it did not run */
} git_reply;

/* The words end with NULL. */
git_reply git_run(pool *memory, const char *folder, const char *const *words);

/* Reports `failure`, and whatever git had to say. Returns false. */
bool git_report(reporter *report, const git_reply *reply, const char *failure);

/* A running `git cat-file`, which hands out the objects of one repository. */
typedef struct git_store {
    pid_t process;
    FILE *requests, *answers;
} git_store;

/* False, with errno set, if git cannot be run. */
bool git_store_open(git_store *store, const char *folder);

/* Accepts a store that is all zeros. */
void git_store_close(git_store *store);

/* The bytes of the object that `name` stands for, from malloc() and with a NUL after them. NULL,
 * with errno set, on failure. */
char *git_store_read(git_store *store, const char *name, size_t *length);

#endif
