/* Lint's findings in some open files. They are judged over every root that reaches the files, one
 * evaluation after another, so they come later than errors do. */
#ifndef LSP_EVALUATION_HINTS_H
#define LSP_EVALUATION_HINTS_H

#include "backends/lint/lint.h"
#include "lsp/evaluation/snapshot.h"

typedef struct hints {
    pool memory;
    lint_files files;
    linter *lint;
    root_list roots; /* those not yet judged */
    bool has_given_up;
    problem_list found; /* once there are none of those */
} hints;

/* The caller then adds the roots. */
hints *hints_new(const draft_list *files);
void hints_free(hints *sought); /* accepts NULL */

/* Judges over one more evaluation, unless that has errors. It may run on any thread. */
void hints_judge(hints *sought, snapshot *taken, budget_limits limits);

void hints_conclude(hints *sought);

#endif
