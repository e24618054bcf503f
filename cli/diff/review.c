#include "cli/diff/review.h"

#include "backends/diff/review_report.h"
#include "cli/diff/changes.h"
#include "roots/paths.h"

#include <stdio.h>

typedef struct reviewer {
    invocation *call;
    const side_source *sources;
    const source_tree *trees;
    const diff_options *options;
    changes changed;
    bool *is_reviewed;     /* by changed file: whether a root that was compared read it */
    bool *is_lost;         /* whether one that evaluates on neither side seems to reach it */
    diff_filter unmatched; /* the patterns that no root so far has a name for... */
    buffer complaint;      /* ...and what the last had to say of them */
    review_report report;
    bool has_trouble;
} reviewer;

/* ---- One root ---- */

static void mark_reviewed(reviewer *r, const side_job *job, const source_tree *tree)
{
    const char *spelling = job->way.path;
    key_index read = { 0 };
    for (size_t i = 0; spelling; spelling = td_included_file(job->td, i++)) {
        const char *real = tree->locate(r->call->memory, spelling, tree->user);
        if (real)
            key_index_add_name(r->call->memory, &read, real);
    }
    for (size_t i = 0; i < r->changed.files.count; i++)
        r->is_reviewed[i] |= key_index_find_name(&read, r->changed.files.items[i]) != KEY_ABSENT;
}

static void compare(reviewer *r, side_job jobs[SIDES])
{
    diff_side *const sides[SIDES] = { &jobs[OLD].side, &jobs[NEW].side };
    reporter held = { .capture = &r->complaint, .color = r->call->report->color };
    r->complaint.length = 0;
    diff_check_filter(r->call->memory, sides, r->options, &r->unmatched, &held);

    pool scratch = { 0 };
    diff_result result = diff_compare(&scratch, sides, r->options);
    review_add_root(&r->report, (const char *[]){ jobs[OLD].way.path, jobs[NEW].way.path },
                    &result);
    pool_free(&scratch);
    for (side_id s = OLD; s < SIDES; s++)
        mark_reviewed(r, &jobs[s], &r->trees[s]);
}

/* A file that includes nothing and never evaluated is a part that has lost its root. A root that
 * never evaluated, such as the test of an error, matters only if nothing else reads a change. */
static void note_failure(reviewer *r, const root_pair *pair, const side_job jobs[SIDES])
{
    bool once_worked = side_evaluated(&jobs[OLD]) || side_evaluated(&jobs[NEW]);
    bool has_includes = false, is_only_reader = false;
    for (side_id s = OLD; s < SIDES; s++) {
        const root *on = pair->on[s];
        if (!on || !on->has_includes)
            continue;
        has_includes = true;
        for (size_t i = 0; i < r->changed.files.count; i++) {
            bool is_lost = !r->is_reviewed[i] && root_reaches(on, r->changed.files.items[i]);
            is_only_reader |= is_lost && !r->is_lost[i];
            r->is_lost[i] |= is_lost;
        }
    }
    if (!once_worked && !has_includes)
        return;
    r->has_trouble |= once_worked;
    if (once_worked || is_only_reader)
        sides_report(r->call, jobs);
    review_add_failure(&r->report, (const char *[]){ jobs[OLD].way.path, jobs[NEW].way.path },
                       jobs[jobs[NEW].failure ? NEW : OLD].failure, once_worked);
}

/* False after reporting that the output would replace a source. */
static bool review_root(reviewer *r, const root_pair *pair, bool is_last)
{
    attempt ways[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++)
        if (pair->on[s])
            ways[s] = attempt_at(r->call->memory, pair->on[s]);
    side_job jobs[SIDES];
    bool ok = sides_read(r->call, r->sources, ways, r->options, jobs);

    /* A root that has become a part of another, or was one, is reviewed there. */
    bool is_part = false;
    for (side_id s = OLD; s < SIDES; s++)
        is_part |= jobs[s].failure && !pair->is_root[s] && pair->on[s];
    if (ok)
        compare(r, jobs);
    else if (!is_part)
        note_failure(r, pair, jobs);
    bool is_safe = sides_spare_sources(r->call, jobs);
    sides_release(jobs, is_last);
    return is_safe;
}

/* ---- All of them ---- */

static exit_status conclude(reviewer *r, buffer *out)
{
    if (r->complaint.length > 0) {
        fwrite(r->complaint.bytes, 1, r->complaint.length, stderr);
        return STATUS_TROUBLE;
    }
    for (size_t i = 0; i < r->changed.files.count; i++) {
        if (r->is_reviewed[i])
            continue;
        review_add_unreached(&r->report,
                             path_for_people(r->call->memory, r->changed.files.items[i]));
        r->has_trouble |= r->is_lost[i];
    }
    r->report.has_trouble = r->has_trouble;
    review_write(out, &r->report);
    if (r->has_trouble)
        return STATUS_TROUBLE;
    return r->report.total.differs ? STATUS_DIFFERENT : STATUS_DONE;
}

exit_status review_change(invocation *call, const side_source sources[SIDES],
                          const source_tree trees[SIDES], const diff_options *options)
{
    phase_begin(call->timer, "find roots");
    root_finder *finders[SIDES];
    for (side_id s = OLD; s < SIDES; s++)
        if (!(finders[s] = open_finder(call, &sources[s].evaluation, trees[s], trees[s].top)))
            return STATUS_TROUBLE;
    reviewer r = { .call = call,
                   .sources = sources,
                   .trees = trees,
                   .options = options,
                   .changed = find_changes(call->memory, trees, finders),
                   .unmatched = options->filter,
                   .report = { .memory = call->memory,
                               .total.options = options,
                               .json = option_given(call->args, "json"),
                               .all = option_given(call->args, "all"),
                               .color = call->color } };
    r.is_reviewed = POOL_ARRAY(call->memory, bool, r.changed.files.count);
    r.is_lost = POOL_ARRAY(call->memory, bool, r.changed.files.count);

    phase_begin(call->timer, "compare");
    buffer *out = invocation_output(call);
    bool ok = out != NULL;
    for (size_t i = 0; ok && i < r.changed.roots.count; i++)
        ok = review_root(&r, &r.changed.roots.items[i], i + 1 == r.changed.roots.count);
    exit_status status = ok ? conclude(&r, out) : STATUS_TROUBLE;
    if (out && status == STATUS_TROUBLE)
        buffer_flush(out);
    buffer_free(&r.complaint);
    return status;
}
