/* The file system as it would be with another revision checked out: paths inside the repository are
 * read from git's objects, and all others from the disk. The work tree is left alone. */
#ifndef CLI_REVISION_H
#define CLI_REVISION_H

#include "backends/support/report.h"

typedef struct revision revision;

/* Opens what "OLD", "OLD..NEW" or "OLD...NEW" names, as git diff reads them, in the repository that
 * holds `file`. *new stays NULL for the work tree. False after reporting an error; close both
 * either way. */
bool revisions_open(pool *memory, reporter *report, const char *range, const char *file,
                    revision **old, revision **new);

/* As the user spelt it. */
const char *revision_name(const revision *of);

/* Its `user` is a revision, which serves one thread at a time. */
td_file_reader revision_read_file;

/* Accepts NULL. */
void revision_close(revision *of);

#endif
