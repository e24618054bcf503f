/* tdgen lint: what the named files could do without, judged over all the roots that reach them. */
#include "backends/lint/lint.h"
#include "backends/support/key_index.h"
#include "cli/inputs.h"
#include "roots/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static const option lint_option_table[] = {
    { .name = "disable", .value = "CHECK,...", .help = "turn these checks off" },
    { .name = "json", .help = "write the findings as JSON" },
    { 0 },
};

/* One run. */
typedef struct lint_job {
    invocation *call;
    lint_files files;
    key_index real_paths; /* of the files */
    string_list reals;
    bool *is_judged; /* by file: whether a root that evaluates read it */
    linter *lint;
    string_list roots; /* that were judged over */
    string_list failed;
    buffer first_failure;
} lint_job;

/* ---- Files ---- */

static bool add_file(lint_job *job, const char *path)
{
    pool *memory = job->call->memory;
    const char *real = path_resolve(memory, path);
    size_t length = 0;
    char *text = real ? read_whole_file(real, &length) : NULL;
    if (!text)
        return report_error(job->call->report, "cannot read '%s': %s", path, strerror(errno));
    if (key_index_add_name(memory, &job->real_paths, real) == job->files.count) {
        ARRAY_PUSH(memory, &job->files, (lint_file){ path, pool_string(memory, text) });
        ARRAY_PUSH(memory, &job->reals, real);
    }
    free(text);
    return true;
}

static size_t find_file(const char *path, void *user)
{
    lint_job *job = user;
    const char *real = path_resolve(job->call->memory, path);
    size_t number = real ? key_index_find_name(&job->real_paths, real) : KEY_ABSENT;
    return number == KEY_ABSENT ? NOT_LINTED : number;
}

/* ---- Roots ---- */

static void mark_judged(lint_job *job, const td_context *td, const char *path)
{
    for (size_t i = 0; path; path = td_included_file(td, i++)) {
        size_t file = find_file(path, job);
        if (file != NOT_LINTED)
            job->is_judged[file] = true;
    }
}

typedef enum judgement { JUDGED, DOES_NOT_EVALUATE, GAVE_UP } judgement;

/* Of the roots that do not evaluate, only the first one's diagnostics are kept. */
static judgement judge_over(lint_job *job, attempt way)
{
    invocation *call = job->call;
    buffer diagnostics = { 0 };
    reporter held = { .capture = &diagnostics, .color = call->report->color };
    td_context *td = attempt_context(&way, &call->evaluation, TRACK_REFERENCES, &held);
    judgement result = DOES_NOT_EVALUATE;
    if (td && evaluation_add_file(td, way.path, &held)) {
        reporter_attach(call->report, td);
        bool ok =
            lint_add_root(job->lint, td, find_file, job) && invocation_spare_sources(call, td);
        result = ok ? JUDGED : GAVE_UP;
        mark_judged(job, td, way.path);
        ARRAY_PUSH(call->memory, &job->roots, way.path);
    } else if (job->first_failure.length == 0) {
        buffer_bytes(&job->first_failure, diagnostics.bytes, diagnostics.length);
    }
    ARRAY_PUSH(call->memory, &call->found_inputs, way.path);
    discard_context(td, call->report);
    buffer_free(&diagnostics);
    return result;
}

static bool is_first_sight(pool *memory, key_index *seen, const char *path)
{
    size_t known = seen->count;
    return key_index_add_name(memory, seen, path) == known;
}

/* Files of one tree share its finder. False after reporting an error. */
static bool list_roots(lint_job *job, root_list *roots)
{
    invocation *call = job->call;
    root_finder *finder = NULL;
    key_index seen = { 0 };
    string_list named = option_values(call->args, "root");
    for (size_t i = 0; i < job->reals.count; i++) {
        root_list reaching =
            finder ? roots_reaching(finder, job->reals.items[i]) : (root_list){ 0 };
        if (reaching.count == 0) {
            finder = open_finder_around(call, &call->evaluation, job->reals.items[i]);
            if (!finder)
                return false;
            if (named.count > 0)
                break;
            reaching = roots_reaching(finder, job->reals.items[i]);
        }
        for (size_t j = 0; j < reaching.count; j++)
            if (is_first_sight(call->memory, &seen, reaching.items[j]->path))
                ARRAY_PUSH(call->memory, roots, reaching.items[j]);
    }
    for (size_t i = 0; i < named.count; i++) {
        const root *chosen = named_root(call, finder, named.items[i]);
        if (!chosen)
            return false;
        ARRAY_PUSH(call->memory, roots, chosen);
    }
    return true;
}

static int compare_reach(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS((*(const root *const *)right)->files.count,
                           (*(const root *const *)left)->files.count);
}

/* A root that another wraps has nothing to add, once that one has been judged over. */
static bool judge_over_roots(lint_job *job, root_list *roots)
{
    pool *memory = job->call->memory;
    key_index covered = { 0 };
    ARRAY_SORT(roots, compare_reach, NULL);
    for (size_t i = 0; i < roots->count; i++) {
        const root *next = roots->items[i];
        if (key_index_find_name(&covered, next->path) != KEY_ABSENT)
            continue;
        attempt way = attempt_at(memory, next);
        judgement result = judge_over(job, way);
        if (result == GAVE_UP)
            return false;
        if (result == DOES_NOT_EVALUATE)
            ARRAY_PUSH(memory, &job->failed, way.path);
        for (const root *inner = next; inner && result == JUDGED; inner = inner->wrapped)
            key_index_add_name(memory, &covered, inner->path);
    }
    return true;
}

/* A file that no root read may still evaluate as it is given. */
static bool judge_the_rest(lint_job *job)
{
    for (size_t i = 0; i < job->files.count; i++) {
        const char *path = job->files.items[i].path;
        bool may_stand_alone = !job->is_judged[i] && !option_given(job->call->args, "root");
        if (may_stand_alone && judge_over(job, (attempt){ .path = path }) == GAVE_UP)
            return false;
        if (job->is_judged[i])
            continue;
        report_error(job->call->report, "no root that evaluates includes '%s'", path);
        if (job->first_failure.length > 0)
            fwrite(job->first_failure.bytes, 1, job->first_failure.length, stderr);
        return false;
    }
    return true;
}

static void announce(lint_job *job)
{
    invocation *call = job->call;
    if (job->roots.count > 1 || find_file(job->roots.items[0], job) == NOT_LINTED)
        report_at(call->report, TD_NOTE, (td_location){ 0 }, "judged over %s",
                  few_of(call->memory, &job->roots));
    if (job->failed.count > 0)
        report_at(call->report, TD_WARNING, (td_location){ 0 },
                  "uses in these roots are not seen, as they do not evaluate: %s",
                  few_of(call->memory, &job->failed));
}

/* ---- The command ---- */

static exit_status run_lint(invocation *call)
{
    const string_list *operands = &call->args->operands;
    if (operands->count == 0)
        return usage_error(call, "lint takes one or more files");
    lint_checks disabled = 0;
    string_list patterns = option_items(call->args, "disable");
    for (size_t i = 0; i < patterns.count; i++)
        if (!lint_add_checks(&disabled, patterns.items[i]))
            return usage_error(call, "no check is named '%s'; see 'tdgen lint --help'",
                               patterns.items[i]);

    lint_job job = { .call = call };
    for (size_t i = 0; i < operands->count; i++)
        if (!add_file(&job, operands->items[i]))
            return STATUS_TROUBLE;
    job.is_judged = POOL_ARRAY(call->memory, bool, job.files.count);
    job.lint = lint_begin(call->memory, &job.files, disabled, call->report);
    root_list roots = { 0 };
    buffer *out = invocation_output(call);
    bool ok =
        out && list_roots(&job, &roots) && judge_over_roots(&job, &roots) && judge_the_rest(&job);
    buffer_free(&job.first_failure);
    if (!ok)
        return STATUS_TROUBLE;

    announce(&job);
    lint_findings found = lint_conclude(job.lint);
    if (option_given(call->args, "json"))
        lint_write_json(out, &found, &job.roots);
    else
        lint_write_text(out, call->color, &found);
    return found.count > 0 ? STATUS_DIFFERENT : STATUS_DONE;
}

const command lint_command = {
    .name = "lint",
    .usage = "[OPTIONS] FILE.td...",
    .summary = "find unused classes, needless lets and overlapping bits",
    .description =
        "Looks at the files named, and judges them over all the roots that reach them. The checks\n"
        "are unused-class, unused-multiclass, unused-defvar, overridden-let, redundant-let and\n"
        "overlapping-bits. A comment turns one off: // tdgen-lint: disable=CHECK\n"
        "The exit status is 0 if there is no finding, 1 if there is, and 2 on trouble.\n",
    .options = lint_option_table,
    .accept_options = inputs_accept_options,
    .failure = STATUS_TROUBLE,
    .run = run_lint,
};
