#include "lsp/evaluation/workspace.h"

#include <stdlib.h>

enum {
    SMALL_PROJECT_BYTES = 256 << 10,
    MAX_LINT_ROOTS = 8,
    LINT_DELAY = 400, /* so that a large project is not linted between two keys */
    A_WHILE = 100
};

document *document_with_uri(const workspace *ws, const char *uri)
{
    document *found = ws->documents;
    while (found && strcmp(found->uri, uri) != 0)
        found = found->next;
    return found;
}

document *document_with_path(const workspace *ws, const char *path)
{
    document *found = ws->documents;
    while (found && strcmp(found->path, path) != 0)
        found = found->next;
    return found;
}

bool project_is_fresh(const workspace *ws, const project *which)
{
    return which && !which->is_stale && !ws->needs_survey;
}

bool project_is_large(const project *which)
{
    return which && which->latest && which->latest->bytes_read > SMALL_PROJECT_BYTES;
}

/* ---- Changes ---- */

static void cancel_work(workspace *ws)
{
    ws->serving = NULL;
    if (ws->worker.is_busy) {
        snapshot_cancel(ws->underway);
        worker_hurry(&ws->worker);
    }
}

/* Lint looks beyond a project's own root, so any change may bear on its hints. */
static void note_change(workspace *ws, const char *path)
{
    cancel_work(ws);
    for (project *each = ws->projects; each; each = each->next) {
        each->is_stale |= !each->latest || snapshot_source(each->latest, path);
        each->needs_hints = true;
    }
    ws->drafts.count = 0;
    for (document *each = ws->documents; each; each = each->next)
        ARRAY_PUSH(&ws->draft_memory, &ws->drafts, (draft){ each->path, each->text });
}

void workspace_resurvey(workspace *ws)
{
    cancel_work(ws);
    ws->needs_survey = true;
}

document *workspace_open(workspace *ws, const char *uri, const char *path, file_text *content)
{
    document *opened = heap_resize(NULL, 1, sizeof *opened);
    *opened = (document){ .text = content, .next = ws->documents };
    opened->uri = pool_string(&opened->memory, uri);
    opened->path = real_path_of(&opened->memory, pool_string(&opened->memory, path));
    ws->documents = opened;
    ws->needs_survey = true;
    note_change(ws, opened->path);

    /* It may be the file that an include lacked. */
    for (project *each = ws->projects; each; each = each->next)
        each->is_stale |= each->latest && each->latest->has_errors;
    return opened;
}

void workspace_change(workspace *ws, document *changed, file_text *content)
{
    ws->needs_survey |= !includes_match(changed->text, content);
    text_release(changed->text);
    changed->text = content;
    note_change(ws, changed->path);
}

void workspace_close(workspace *ws, document *closed)
{
    document **link = &ws->documents;
    while (*link != closed)
        link = &(*link)->next;
    *link = closed->next;
    ws->needs_survey = true;
    note_change(ws, closed->path);
    text_release(closed->text);
    pool_free(&closed->memory);
    free(closed);
}

void workspace_check_disk(workspace *ws)
{
    for (project *each = ws->projects; each; each = each->next) {
        if (!each->is_stale && snapshot_is_outdated(each->latest)) {
            each->is_stale = true;
            workspace_resurvey(ws);
        }
    }
}

/* ---- Projects ---- */

static bool is_same_root(const root *a, const root *b)
{
    bool same = strcmp(a->path, b->path) == 0 && a->include_dirs.count == b->include_dirs.count;
    for (size_t i = 0; same && i < a->include_dirs.count; i++)
        same = strcmp(a->include_dirs.items[i], b->include_dirs.items[i]) == 0;
    return same;
}

static project *project_for(workspace *ws, const root *wanted)
{
    for (project *each = ws->projects; each; each = each->next)
        if (is_same_root(&each->root, wanted))
            return each;
    project *made = heap_resize(NULL, 1, sizeof *made);
    *made = (project){ .is_stale = true, .next = ws->projects };
    made->root.path = pool_string(&made->memory, wanted->path);
    for (size_t i = 0; i < wanted->include_dirs.count; i++)
        ARRAY_PUSH(&made->memory, &made->root.include_dirs,
                   pool_string(&made->memory, wanted->include_dirs.items[i]));
    ws->projects = made;
    return made;
}

static void drop_unused_projects(workspace *ws)
{
    for (project **link = &ws->projects; *link;) {
        project *each = *link;
        const document *user = ws->documents;
        while (user && user->project != each)
            user = user->next;
        if (user) {
            link = &each->next;
            continue;
        }
        *link = each->next;
        snapshot_free(each->latest);
        snapshot_free(each->good);
        hints_free(each->hints);
        pool_free(&each->memory);
        free(each);
    }
}

/* A root that has errors may have stopped short of the file, and gets the benefit of the doubt. */
static bool leaves_out(const project *which, const document *wanted)
{
    return !which->is_stale && !which->latest->has_errors &&
           !snapshot_source(which->latest, wanted->path);
}

static void assign_projects(workspace *ws)
{
    for (document *each = ws->documents; each; each = each->next) {
        each->project = project_for(ws, each->candidates.items[0]);
        while (each->candidates.count > 1 && leaves_out(each->project, each)) {
            each->candidates.items++;
            each->candidates.count--;
            each->project = project_for(ws, each->candidates.items[0]);
        }
    }
    drop_unused_projects(ws);
}

/* An outdated evaluation must not rule a root out. */
static void survey_documents(workspace *ws)
{
    workspace_check_disk(ws);
    survey_forget(&ws->survey);
    for (document *each = ws->documents; each; each = each->next)
        each->candidates = survey_candidates(&ws->survey, each->path);
    ws->needs_survey = false;
    assign_projects(ws);
    ws->on_news(ws->user);
}

/* ---- Work ---- */

static void judge(void *argument)
{
    workspace *ws = argument;
    hints_judge(ws->judging, ws->underway, ws->setup->limits);
}

static void work(void *argument)
{
    workspace *ws = argument;
    worker_rest(&ws->worker, ws->delay);
    snapshot_evaluate(ws->underway);
    if (ws->judging)
        snapshot_try(ws->underway, judge, ws);
}

static void start_work(workspace *ws, project *serving, const root *from, unsigned delay)
{
    ws->serving = serving;
    ws->underway = snapshot_new(ws->setup, from, &ws->drafts);
    ws->delay = delay;
    worker_start(&ws->worker, ws->setup->stack_size, work, ws);
}

/* Starts on the next root, or else hands the hints to their project. */
static void continue_lint(workspace *ws, project *serving, unsigned delay)
{
    hints *sought = ws->judging;
    if (sought->roots.count > 0) {
        start_work(ws, serving, sought->roots.items[--sought->roots.count], delay);
        return;
    }
    hints_conclude(sought);
    hints_free(serving->hints);
    serving->hints = sought;
    serving->needs_hints = false;
    ws->judging = NULL;
    ws->on_news(ws->user);
}

/* A file that many roots share, as a library's are, would take too long. */
static void start_lint(workspace *ws, project *serving)
{
    pool scratch = { 0 };
    draft_list files = { 0 };
    root_list roots = { 0 };
    ARRAY_PUSH(&scratch, &roots, &serving->root);
    for (const document *each = ws->documents; each; each = each->next) {
        root_list own = { 0 };
        if (each->project != serving || serving->latest->has_errors)
            continue;
        survey_add_roots(&ws->survey, each->path, &scratch, &own);
        if (own.count > MAX_LINT_ROOTS)
            continue;
        ARRAY_PUSH(&scratch, &files, (draft){ each->path, each->text });
        survey_add_roots(&ws->survey, each->path, &scratch, &roots);
    }
    ws->judging = hints_new(&files);
    for (size_t i = 0; files.count > 0 && i < roots.count; i++)
        ARRAY_PUSH(&ws->judging->memory, &ws->judging->roots, roots.items[i]);
    pool_free(&scratch);
    continue_lint(ws, serving, project_is_large(serving) ? LINT_DELAY : 0);
}

static void accept_evaluation(workspace *ws, project *serving, snapshot *taken)
{
    if (!taken->has_errors) {
        snapshot_free(serving->good);
        serving->good = NULL;
    }
    if (taken->has_errors && serving->latest && !serving->latest->has_errors)
        serving->good = serving->latest;
    else
        snapshot_free(serving->latest);
    hints_free(serving->hints);
    serving->hints = NULL;
    serving->latest = taken;
    serving->is_stale = false;
    serving->needs_hints = true;
    assign_projects(ws);
    ws->on_news(ws->user);
}

static void finish_work(workspace *ws)
{
    snapshot *taken = ws->underway;
    ws->underway = NULL;
    if (taken->lacks_memory) {
        ws->lacks_memory = true;
        ws->serving = NULL;
    }
    if (ws->serving && !ws->judging) {
        accept_evaluation(ws, ws->serving, taken);
        return;
    }
    snapshot_free(taken);
    if (ws->serving) {
        continue_lint(ws, ws->serving, 0);
    } else {
        hints_free(ws->judging);
        ws->judging = NULL;
    }
}

bool workspace_advance(workspace *ws, unsigned milliseconds)
{
    if (ws->worker.is_busy && worker_wait(&ws->worker, milliseconds))
        finish_work(ws);
    if (ws->lacks_memory)
        out_of_memory();
    if (ws->needs_survey && !ws->worker.is_busy)
        survey_documents(ws);
    for (project *each = ws->projects; each && !ws->worker.is_busy; each = each->next)
        if (each->is_stale)
            start_work(ws, each, &each->root, 0);
    for (project *each = ws->projects; each && !ws->worker.is_busy; each = each->next)
        if (each->needs_hints)
            start_lint(ws, each);
    return ws->worker.is_busy;
}

/* ---- Beginning and end ---- */

void workspace_init(workspace *ws, const settings *setup, void wake(void *user), void *user)
{
    *ws = (workspace){ .setup = setup, .survey = { .setup = setup, .drafts = &ws->drafts } };
    worker_init(&ws->worker, wake, user);
}

void workspace_destroy(workspace *ws)
{
    while (ws->documents)
        workspace_close(ws, ws->documents);
    cancel_work(ws);
    if (ws->worker.is_busy) {
        while (!worker_wait(&ws->worker, A_WHILE))
            cancel_work(ws);
        finish_work(ws);
    }
    drop_unused_projects(ws);
    survey_forget(&ws->survey);
    pool_free(&ws->draft_memory);
    worker_destroy(&ws->worker);
}
