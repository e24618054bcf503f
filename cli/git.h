/* Runs git, with no shell in between. Its standard error is kept out of ours. */
#ifndef CLI_GIT_H
#define CLI_GIT_H

#include "backends/support/report.h"

#include <stdio.h>
#include <sys/types.h>

/* Runs a command that prints one line, in `folder`; the words end with NULL. Returns the line, or
 * NULL after reporting `failure` and whatever git had to say. */
const char *git_ask(pool *memory, reporter *report, const char *folder, const char *const *words,
                    const char *failure);

/* A running `git cat-file`, which hands out the objects of one repository. */
typedef struct git_store {
    pid_t process;
    FILE *requests, *answers;
} git_store;

/* False after reporting an error. */
bool git_store_open(git_store *store, reporter *report, const char *folder);

/* Accepts a store that is all zeros. */
void git_store_close(git_store *store);

/* The bytes of the object that `name` stands for, from malloc() and with a NUL after them. NULL,
 * with errno set, on failure. */
char *git_store_read(git_store *store, const char *name, size_t *length);

#endif
