#include "lsp/evaluation/hints.h"

#include <stdlib.h>

typedef struct judging {
    hints *sought;
    snapshot *taken;
    bool is_done;
} judging;

hints *hints_new(const draft_list *files)
{
    hints *sought = heap_resize(NULL, 1, sizeof *sought);
    *sought = (hints){ 0 };
    pool *memory = &sought->memory;
    for (size_t i = 0; i < files->count; i++) {
        lint_file file = { pool_string(memory, files->items[i].path),
                           pool_string(memory, files->items[i].text->bytes) };
        ARRAY_PUSH(memory, &sought->files, file);
    }
    buffer dropped = { 0 };
    sought->lint = lint_begin(memory, &sought->files, 0, &(reporter){ .capture = &dropped });
    buffer_free(&dropped);
    return sought;
}

void hints_free(hints *sought)
{
    if (sought)
        pool_free(&sought->memory);
    free(sought);
}

static size_t find_file(const char *path, void *user)
{
    const judging *job = user;
    const source *file = snapshot_source(job->taken, path);
    for (size_t i = 0; file && i < job->sought->files.count; i++)
        if (strcmp(job->sought->files.items[i].path, file->path) == 0)
            return i;
    return NOT_LINTED;
}

static void judge(void *argument)
{
    judging *job = argument;
    job->is_done = lint_add_root(job->sought->lint, job->taken->td, find_file, job);
}

void hints_judge(hints *sought, snapshot *taken, budget_limits limits)
{
    if (taken->has_errors || taken->is_cancelled)
        return;
    judging job = { sought, taken, false };
    budget_guard(limits, NULL, judge, &job);
    sought->has_given_up |= !job.is_done;
}

void hints_conclude(hints *sought)
{
    lint_findings all = sought->has_given_up ? (lint_findings){ 0 } : lint_conclude(sought->lint);
    for (size_t i = 0; i < all.count; i++) {
        const lint_finding *one = &all.items[i];
        td_location end = one->location;
        end.column += (unsigned)strlen(one->name);
        problem hint = { .said = { TD_WARNING, one->location, one->message, end },
                         .check = lint_check_name(one->check) };
        problem note = { .said = { TD_NOTE, one->note_location, one->note, one->note_location },
                         .is_note = true };
        ARRAY_PUSH(&sought->memory, &sought->found, hint);
        if (one->note)
            ARRAY_PUSH(&sought->memory, &sought->found, note);
    }
}
