/* Paths, and whole files. A real path is absolute, with no symbolic link, `.` or `..` in it, and no
 * slash at its end, so that of the root folder is "". */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include "backends/support/memory.h"

#include <stdbool.h>

/* The real path; NULL, with errno set, if it leads nowhere. */
const char *path_resolve(pool *memory, const char *path);

/* Of two real paths: whether the first is the folder or lies below it. */
bool path_is_within(const char *path, const char *folder);

/* A file's bytes from malloc(), with a NUL after them. NULL, with errno set, on failure. */
char *read_whole_file(const char *path, size_t *length);

#endif
