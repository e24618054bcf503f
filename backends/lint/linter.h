/* What the checks share. */
#ifndef BACKENDS_LINT_LINTER_H
#define BACKENDS_LINT_LINTER_H

#include "backends/lint/lint.h"
#include "backends/support/key_index.h"
#include "tdgen-inspect.h"

/* A place in a linted file. It means the same in every root, and serves as a key. */
typedef struct lint_place {
    size_t file;
    unsigned line, column;
} lint_place;

/* The checks that are off in one file. */
typedef struct switches {
    lint_checks in_file;
    ARRAY(lint_checks) by_line;
} switches;

struct linter {
    pool *memory;
    const lint_files *files;
    switches *off; /* by file */
    struct declarations *declarations;
    struct lets *lets;
    key_index overlaps; /* the places of those found so far */
    lint_findings found;
};

/* One root, while it is looked at. */
typedef struct lint_root {
    linter *lint;
    td_context *td;
    pool memory;
    lint_file_finder *find_file;
    void *user;
    key_index paths;
    index_list files; /* by path */
} lint_root;

/* ---- lint.c ---- */

/* Its file is NOT_LINTED for a place elsewhere. */
lint_place place_of(lint_root *root, td_location location);

/* A copy that outlives the root. */
td_location keep_location(lint_root *root, td_location location);

/* A finding at `name` in `whole`, which outlives the root. It has no message yet. */
lint_finding draft_finding(lint_root *root, lint_check check, const char *name,
                           td_location location, td_excerpt whole);

bool is_turned_off(const linter *lint, const lint_finding *finding);

/* Unless it is turned off. */
void add_finding(linter *lint, lint_finding finding);

/* ---- switches.c ---- */

switches read_switches(pool *memory, const lint_file *file, reporter *report);

/* ---- unused.c and lets.c ---- */

void note_declarations(lint_root *root);
void report_unused(linter *lint);

bool note_lets(lint_root *root);
void report_lets(linter *lint);

/* ---- overlaps.c ---- */

void report_overlaps(lint_root *root);

#endif
