#include "cli/diff/sides.h"

#include "base/stack.h"

#include "cli/rules.h"

#include <stdio.h>

const char *const side_names[SIDES] = { "old", "new" };

/* Of the many roots of a review, only some have rules. */
static bool add_rules_of_side(side_job *job)
{
    const side_source *source = job->source;
    return !job->way.path ||
           (job->options->admits_any_root && !has_installed_rules(job->td, &source->evaluation)) ||
           add_rules(job->td, source->rules, &source->evaluation, &job->report);
}

static void read_side_unguarded(void *argument)
{
    side_job *job = argument;
    job->td = attempt_context(&job->way, &job->source->evaluation, TRACK_NOTHING, &job->report);
    if (job->td && job->source->at)
        td_set_file_reader(job->td, revision_read_file, job->source->at);
    if (!job->td || (job->way.path && !evaluation_add_file(job->td, job->way.path, &job->report)))
        job->failure = "does not evaluate";
    else if (job->source->rules && !add_rules_of_side(job))
        job->failure = "does not evaluate with its rules";
    else if (!diff_side_read(&job->side, job->td, job->options, &job->report))
        job->failure = "has an ill-formed table or instruction";
}

/* Each side has a guard of its own, so that neither thread leaves while the other is at work. */
static void read_side(void *argument)
{
    side_job *job = argument;
    if (!budget_guard(command_limits(&job->source->evaluation), &job->report, read_side_unguarded,
                      job))
        job->failure = "passes a limit";
}

bool sides_read(const invocation *call, const side_source sources[SIDES], const attempt ways[SIDES],
                const diff_options *options, side_job jobs[SIDES])
{
    for (side_id s = OLD; s < SIDES; s++)
        jobs[s] = (side_job){ .source = &sources[s],
                              .way = ways[s],
                              .options = options,
                              .report = { .capture = &jobs[s].diagnostics,
                                          .color = call->report->color } };
    td_thread thread;
    bool in_parallel = td_thread_start(&thread, command_stack_size(call), read_side, &jobs[OLD]);
    read_side(&jobs[NEW]);
    if (in_parallel)
        td_thread_join(&thread);
    else
        read_side(&jobs[OLD]);
    return !jobs[OLD].failure && !jobs[NEW].failure;
}

void sides_report(const invocation *call, const side_job jobs[SIDES])
{
    for (side_id s = OLD; s < SIDES; s++) {
        const side_job *job = &jobs[s];
        if (!job->failure && job->diagnostics.length == 0)
            continue;
        const revision *at = job->source->at;
        const char *title = pool_printf(call->memory, "the %s side (%s%s%s)", side_names[s],
                                        job->way.path ? job->way.path : "nothing", at ? " at " : "",
                                        at ? revision_name(at) : "");
        if (job->failure)
            report_error(call->report, "%s %s", title, job->failure);
        else
            report_at(call->report, TD_NOTE, (td_location){ 0 }, "on %s:", title);
        if (job->diagnostics.length > 0)
            fwrite(job->diagnostics.bytes, 1, job->diagnostics.length, stderr);
    }
}

bool sides_spare_sources(invocation *call, const side_job jobs[SIDES])
{
    for (side_id s = OLD; s < SIDES; s++)
        if (jobs[s].way.path && !(outputs_spare(call->outputs, jobs[s].way.path) &&
                                  (!jobs[s].td || invocation_spare_sources(call, jobs[s].td))))
            return false;
    return true;
}

void sides_release(side_job jobs[SIDES], bool is_last)
{
    for (side_id s = OLD; s < SIDES; s++) {
        pool_free(&jobs[s].side.memory);
        if (is_last)
            evaluation_abandon(jobs[s].td);
        else
            td_free(jobs[s].td);
        buffer_free(&jobs[s].diagnostics);
        jobs[s] = (side_job){ 0 };
    }
}
