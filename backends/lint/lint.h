/* Finds what a description could do without. A linter is shown one root after another, and judges
 * the files that it was given over all of them: a class is unused only if no root uses it. */
#ifndef BACKENDS_LINT_LINT_H
#define BACKENDS_LINT_LINT_H

#include "backends/support/array.h"
#include "backends/support/report.h"

typedef enum lint_check {
    LINT_UNUSED_CLASS,
    LINT_UNUSED_MULTICLASS,
    LINT_UNUSED_DEFVAR,
    LINT_OVERRIDDEN_LET,
    LINT_REDUNDANT_LET,
    LINT_OVERLAPPING_BITS,
    LINT_CHECKS
} lint_check;

/* "unused-class", as flags and comments spell it. */
const char *lint_check_name(lint_check check);

/* A set of checks, with a bit for each. */
typedef unsigned lint_checks;

/* Adds the checks that a pattern matches. False if there is none. */
bool lint_add_checks(lint_checks *to, const char *pattern);

typedef struct lint_file {
    const char *path; /* as findings are to spell it */
    const char *text; /* for the comments that turn checks off */
} lint_file;

typedef ARRAY(lint_file) lint_files;

typedef struct linter linter;

/* It lives in the pool. It warns of a comment that names no check. */
linter *lint_begin(pool *memory, const lint_files *files, lint_checks disabled, reporter *report);

#define NOT_LINTED SIZE_MAX

/* Which of the files a context means by a path; NOT_LINTED for any other. */
typedef size_t lint_file_finder(const char *path, void *user);

/* The context must have tracked references, and may be freed afterwards. False after it has
 * reported that a limit was passed. */
bool lint_add_root(linter *lint, td_context *td, lint_file_finder *find_file, void *user);

typedef struct lint_finding {
    lint_check check;
    const char *name; /* of the class, multiclass, defvar or field */
    const char *message;
    size_t file;
    td_location location;
    td_location start, end; /* of the statement or `let` item; `end` is just past it */
    const char *note;       /* may be NULL */
    td_location note_location;
} lint_finding;

typedef ARRAY(lint_finding) lint_findings;

/* By file, then by place. All of them can be acted on together. */
lint_findings lint_conclude(linter *lint);

/* ---- report.c ---- */

void lint_write_text(buffer *out, bool color, const lint_findings *found);
void lint_write_json(buffer *out, const lint_findings *found, const string_list *roots);

#endif
