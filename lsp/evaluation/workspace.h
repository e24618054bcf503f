/* The open documents, and the evaluations that are kept up to date for them.
 *
 * Each document belongs to a project, which is a root with its include folders, and documents with
 * one root share its evaluations. A change only marks projects as stale, and cancels the work under
 * way. workspace_advance() then does the work, one evaluation at a time: first for the stale
 * projects, then for lint. */
#ifndef LSP_EVALUATION_WORKSPACE_H
#define LSP_EVALUATION_WORKSPACE_H

#include "lsp/evaluation/hints.h"
#include "lsp/evaluation/survey.h"
#include "lsp/evaluation/worker.h"

typedef struct project {
    pool memory;
    root root;        /* only its path and folders */
    snapshot *latest; /* NULL before the first */
    snapshot *good;   /* the last without errors, if `latest` has some; else NULL */
    hints *hints;     /* of `latest`, or NULL */
    bool is_stale, needs_hints;
    struct project *next;
} project;

typedef struct document {
    pool memory;
    const char *uri, *path;
    file_text *text;
    int64_t version;
    root_list candidates; /* those not yet ruled out; the first is its project's */
    project *project;
    struct document *next;
} document;

typedef struct workspace {
    const settings *setup;
    void (*on_news)(void *user); /* some problems may have changed */
    void *user;

    document *documents;
    project *projects;
    pool draft_memory;
    draft_list drafts; /* of the documents */
    survey survey;
    bool needs_survey;
    bool lacks_memory; /* the worker was refused some, which ends the server */

    worker worker;
    project *serving;   /* what the work under way is for; NULL once it is cancelled */
    snapshot *underway; /* its evaluation */
    hints *judging;     /* if that is for lint */
    unsigned delay;     /* before it begins, in milliseconds */
} workspace;

/* `wake` is called, on another thread, when workspace_advance() has something to do. */
void workspace_init(workspace *ws, const settings *setup, void wake(void *user), void *user);
void workspace_destroy(workspace *ws);

/* ---- Changes. Each takes over the text that it is given. ---- */

document *workspace_open(workspace *ws, const char *uri, const char *path, file_text *content);
void workspace_change(workspace *ws, document *changed, file_text *content);
void workspace_close(workspace *ws, document *closed);

/* Looks for changes to the files that the projects read. */
void workspace_check_disk(workspace *ws);

/* Has the roots found afresh. */
void workspace_resurvey(workspace *ws);

/* ---- Work ---- */

/* Takes in the work under way if it ends within the time, and starts the next. False if there is
 * nothing left to do. */
bool workspace_advance(workspace *ws, unsigned milliseconds);

/* ---- Questions ---- */

document *document_with_uri(const workspace *ws, const char *uri);
document *document_with_path(const workspace *ws, const char *path);

/* Whether the project's latest evaluation is of the texts as they are now. */
bool project_is_fresh(const workspace *ws, const project *which);

/* Whether it is known to take so long that somebody would mind waiting. Accepts NULL. */
bool project_is_large(const project *which);

#endif
