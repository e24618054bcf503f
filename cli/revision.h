/* The file system as it would be with another revision checked out: paths inside the repository are
 * read from git's objects, and all others from the disk. The work tree is left alone.
 *
 * A revision serves one thread at a time. */
#ifndef CLI_REVISION_H
#define CLI_REVISION_H

#include "cli/repository.h"

typedef struct revision revision;

/* tdgen's own library comes from the disk, wherever it is, unless the revision holds it.
 * `library_dir` is NULL for the installed one. NULL after reporting an error. */
revision *revision_open(const repository *in, const commit *at, const char *library_dir);

/* As the user spelt it. */
const char *revision_name(const revision *of);

/* Its `user` is a revision. */
td_file_reader revision_read_file;

/* The real path of the file that the reader would read; NULL if there is none. */
const char *revision_locate(revision *of, const char *path);

/* Whether the file would be read from the disk, and so be the same in every revision. */
bool revision_leaves_to_disk(revision *of, const char *path);

/* Accepts NULL. */
void revision_close(revision *of);

#endif
