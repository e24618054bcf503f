/* The tablegen_compile_commands.yml that LLVM's CMake writes into a build folder. It has a YAML
 * document for each run of a generator:
 *
 *     --- !FileInfo:
 *       filepath: "/abs/Root.td"
 *       includes: "/abs/a;/abs/b"
 */
#ifndef ROOTS_DATABASE_H
#define ROOTS_DATABASE_H

#include "backends/support/array.h"
#include "backends/support/report.h"

#define DATABASE_NAME "tablegen_compile_commands.yml"

/* Its paths are absolute. */
typedef struct database_entry {
    const char *file;
    string_list include_dirs;
} database_entry;

typedef struct database {
    const char *path; /* NULL if there is none */
    ARRAY(database_entry) entries;
} database;

/* `path` names the file or its folder. False after reporting an error. */
bool database_read(pool *memory, reporter *report, const char *path, database *read);

/* The nearest one that lists a file under `top`. It is looked for in the current folder, and in and
 * just below each folder from `folder` up to the one above `top`. One that cannot be read gets a
 * warning. */
database database_find(pool *memory, reporter *report, const char *folder, const char *top);

#endif
