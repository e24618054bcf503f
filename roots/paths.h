/* Paths, and whole files. A real path is absolute, with no symbolic link, `.` or `..` in it, and no
 * slash at its end, so that of the root folder is "". */
#ifndef ROOTS_PATHS_H
#define ROOTS_PATHS_H

#include "backends/support/memory.h"

#include <stdbool.h>

/* The real path; NULL, with errno set, if it leads nowhere. */
const char *path_resolve(pool *memory, const char *path);

/* Of two real paths: whether the first is the folder or lies below it. */
bool path_is_within(const char *path, const char *folder);

/* Of a real path: the folder that holds it, and its last part. */
const char *path_folder(pool *memory, const char *path);
const char *path_name(const char *path);

/* `name` itself if it is absolute. */
const char *path_join(pool *memory, const char *folder, const char *name);

bool path_is_td(const char *path);

/* False for "-", which means standard input. */
bool path_is_regular_file(const char *path);

/* An absolute path as it is best shown and opened: from the current folder, if that is shorter. */
const char *path_for_people(pool *memory, const char *path);

/* A file's bytes from malloc(), with a NUL after them. NULL, with errno set, on failure. */
char *read_whole_file(const char *path, size_t *length);

#endif
