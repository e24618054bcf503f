/* One evaluation of a root, with the texts that it read and the problems that it found. */
#ifndef LSP_EVALUATION_SNAPSHOT_H
#define LSP_EVALUATION_SNAPSHOT_H

#include "backends/support/budget.h"
#include "backends/support/key_index.h"
#include "lsp/text/text.h"
#include "roots/roots.h"
#include "tdgen-inspect.h"

#include <stdatomic.h>

/* How to evaluate, whatever the root. */
typedef struct settings {
    /* An empty context, with the folders, macros and limits that the user asked for. */
    td_context *(*new_context)(const void *user);
    const void *user;

    string_list include_dirs; /* those folders, as absolute paths */
    const char *library_dir;
    const char *database; /* its path, or NULL to look for one */
    budget_limits limits;
    uint64_t stack_size;
} settings;

/* A text that stands in for the file at a real path. */
typedef struct draft {
    const char *path;
    file_text *text;
} draft;

typedef ARRAY(draft) draft_list;

/* Something at an offset of a source: a reference, or a def, by its number in the context. */
typedef struct marker {
    size_t offset, number;
} marker;

typedef ARRAY(marker) marker_list;

typedef struct source {
    const char *path; /* real */
    file_text *text;
    size_t readings;
    marker_list *mentions, *makings; /* see markers.h */
} source;

/* A diagnostic of the evaluator or a finding of lint. Of its locations, only the file, the line and
 * the column are kept. */
typedef struct problem {
    td_diagnostic said;
    const char *check; /* the name of lint's check, or NULL */
    bool is_note;      /* on the last problem before it that is none */
} problem;

typedef ARRAY(problem) problem_list;

typedef struct snapshot {
    pool memory;
    td_context *td;
    const char *root_path;
    draft_list drafts;
    atomic_bool is_cancelled;
    bool lacks_memory; /* and so is fit only to be freed */

    ARRAY(source *) sources;
    key_index spellings;         /* of the paths that were tried... */
    ARRAY(struct attempt) tried; /* ...and what came of each */
    size_t bytes_read;
    problem_list problems;
    bool has_errors;
} snapshot;

/* It copies the paths, and holds the texts. */
snapshot *snapshot_new(const settings *setup, const root *from, const draft_list *drafts);

/* Runs work on it that must return to its caller. False once it lacks memory. */
bool snapshot_try(snapshot *taken, void work(void *), void *argument);

void snapshot_free(snapshot *taken); /* accepts NULL */

/* These two may run on any thread. */
void snapshot_evaluate(snapshot *taken);
void snapshot_cancel(snapshot *taken);

/* By its real path, or as a location spells it. NULL if it was not read. */
source *snapshot_source(const snapshot *taken, const char *path);

/* Whether a file that it read from the disk, or looked for there, has changed since. */
bool snapshot_is_outdated(const snapshot *taken);

/* NULL if there is none. */
file_text *find_draft(const draft_list *drafts, const char *path);

/* The real path that a file has, or would have if it were saved. */
const char *real_path_of(pool *memory, const char *path);

#endif
