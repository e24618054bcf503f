/* Finds the roots of a source tree, and the include folders that each needs.
 *
 * Most .td files evaluate only as part of a root. A root is a file that the build's database lists,
 * or that no other includes. So is a file that a root starts by including, since nothing comes
 * before it there either; that root is then said to wrap it:
 *
 *     // AMDGPUGISel.td wraps AMDGPU.td
 *     include "AMDGPU.td"
 *     include "AMDGPUCombine.td"
 *
 * Nothing is evaluated here. An include under an #ifdef counts, so a root may not really reach all
 * that it seems to. All paths are real, as paths.h has it, except the include folders that the
 * database or the caller gave. */
#ifndef ROOTS_ROOTS_H
#define ROOTS_ROOTS_H

#include "roots/database.h"
#include "roots/source_tree.h"

typedef struct root {
    const char *path;
    string_list include_dirs;   /* to search after the caller's own */
    string_list files;          /* itself and all that it includes, sorted */
    const char *database;       /* that lists it, or NULL */
    const struct root *wrapped; /* or NULL */
    bool has_includes;          /* found or not */
} root;

typedef ARRAY(const root *) root_list;

/* What the caller would evaluate with. The current folder is not searched for includes. */
typedef struct root_search {
    source_tree tree;
    database listed;
    string_list include_dirs;
    const char *library_dir;
} root_search;

typedef struct root_finder root_finder;

/* It and its results live in the pool. It reads files as they are needed. */
root_finder *roots_open(pool *memory, const root_search *search);

/* The file taken as a root, whether it is one or not; NULL if it cannot be read. */
const root *root_at(root_finder *finder, const char *path);

/* Sorted by path. */
root_list roots_all(root_finder *finder);

/* The likeliest first: one that wraps no other of them, one that the database lists, the nearest.
 */
root_list roots_reaching(root_finder *finder, const char *path);

bool root_reaches(const root *from, const char *path);

/* Whether it reaches the file through the root that it wraps. */
bool root_only_wraps(const root *from, const char *path);

#endif
