/* tdgen diff: evaluates two sides at once, compares them and reports. */
#include "backends/diff/diff.h"
#include "cli/command.h"
#include "cli/revision.h"

#include <stdio.h>

static const option diff_option_table[] = {
    { .name = "git",
      .value = "REV[..REV]",
      .help = "compare a revision with the work tree, or with another" },
    { .name = "old-include",
      .value = "DIR",
      .help = "as -I, but for the old side, and searched first" },
    { .name = "new-include",
      .value = "DIR",
      .help = "as -I, but for the new side, and searched first" },
    { .name = "old-define", .value = "MACRO", .help = "as -D, but for the old side" },
    { .name = "new-define", .value = "MACRO", .help = "as -D, but for the new side" },
    { .name = "tables", .help = "compare the searchable tables and enums" },
    { .name = "instrs", .help = "compare encodings, operands and assembly strings" },
    { .name = "with-records", .help = "with --tables or --instrs, compare the records too" },
    { .name = "strict", .help = "count reshaped records as differences" },
    { .name = "order", .help = "count reordered nameless defs as differences" },
    { .name = "renames", .help = "pair renamed records in JSON too" },
    { .name = "no-renames", .help = "report a rename as a removal and an addition" },
    { .name = "class", .value = "CLASS,...", .help = "only records of these classes" },
    { .name = "record", .value = "PATTERN", .help = "only records whose names match" },
    { .name = "field", .value = "FIELD,...", .help = "only these fields" },
    { .name = "ignore-field", .value = "FIELD,...", .help = "leave these fields out" },
    { .name = "ignore-space", .help = "ignore white space in strings, except between words" },
    { .name = "all", .help = "report everything, however long" },
    { .name = "json", .help = "report everything, as JSON" },
    { 0 },
};

static const char *const side_names[SIDES] = { "old", "new" };

/* The work of one thread. */
typedef struct side_job {
    const char *path;
    revision *at; /* NULL for the files on disk */
    evaluation_options evaluation;
    const diff_options *options;
    reporter report;
    buffer diagnostics; /* held back, so that the two sides' do not mingle */
    td_context *td;
    diff_side side;
    const char *failure; /* NULL if all went well */
} side_job;

/* ---- Options ---- */

static diff_options read_diff_options(const arguments *args)
{
    diff_options options = { .tables = option_given(args, "tables"),
                             .instrs = option_given(args, "instrs"),
                             .strict = option_given(args, "strict"),
                             .order = option_given(args, "order"),
                             .filter = { .classes = option_items(args, "class"),
                                         .records = option_values(args, "record"),
                                         .fields = option_items(args, "field"),
                                         .ignored_fields = option_items(args, "ignore-field"),
                                         .ignores_space = option_given(args, "ignore-space") } };
    options.renames = !option_given(args, "no-renames") &&
                      (option_given(args, "renames") || !option_given(args, "json"));
    options.records = option_given(args, "with-records") || !(options.tables || options.instrs);
    return options;
}

/* The values of --old-NAME or --new-NAME, then the shared ones. */
static string_list side_values(const invocation *call, side_id side, const char *name,
                               const string_list *shared)
{
    string_list values =
        option_values(call->args, pool_printf(call->memory, "%s-%s", side_names[side], name));
    for (size_t i = 0; i < shared->count; i++)
        ARRAY_PUSH(call->memory, &values, shared->items[i]);
    return values;
}

static void plan_side(const invocation *call, side_id side, const diff_options *options,
                      side_job *job)
{
    const string_list *files = &call->args->operands;
    *job = (side_job){ .path = files->items[side == OLD ? 0 : files->count - 1],
                       .evaluation = call->evaluation,
                       .options = options,
                       .report = { .capture = &job->diagnostics, .color = call->report->color } };
    job->evaluation.include_dirs =
        side_values(call, side, "include", &call->evaluation.include_dirs);
    job->evaluation.macros = side_values(call, side, "define", &call->evaluation.macros);
}

/* ---- The sides ---- */

static void read_side_unguarded(void *argument)
{
    side_job *job = argument;
    job->td = evaluation_new_context(&job->evaluation, &job->report);
    if (job->td && job->at)
        td_set_file_reader(job->td, revision_read_file, job->at);
    if (!job->td || !evaluation_add_file(job->td, job->path, &job->report))
        job->failure = "does not evaluate";
    else if (!diff_side_read(&job->side, job->td, job->options, &job->report))
        job->failure = "has an ill-formed table or instruction";
}

/* Each side has a guard of its own, so that neither thread leaves while the other is at work. */
static void *read_side(void *argument)
{
    side_job *job = argument;
    if (!budget_guard(command_limits(&job->evaluation), &job->report, read_side_unguarded, job))
        job->failure = "passes a limit";
    return NULL;
}

static void read_sides(const invocation *call, side_job jobs[SIDES])
{
    pthread_t thread;
    bool in_parallel = start_deep_thread(call, &thread, read_side, &jobs[OLD]);
    read_side(&jobs[NEW]);
    if (in_parallel)
        pthread_join(thread, NULL);
    else
        read_side(&jobs[OLD]);
}

static void pass_on_diagnostics(const invocation *call, side_id side, const side_job *job)
{
    const char *title =
        pool_printf(call->memory, "the %s side (%s%s%s)", side_names[side], job->path,
                    job->at ? " at " : "", job->at ? revision_name(job->at) : "");
    if (job->failure)
        report_error(call->report, "%s %s", title, job->failure);
    else if (job->diagnostics.length > 0)
        report_at(call->report, TD_NOTE, (td_location){ 0 }, "on %s:", title);
    if (job->diagnostics.length > 0)
        fwrite(job->diagnostics.bytes, 1, job->diagnostics.length, stderr);
}

static void release_side(side_job *job)
{
    pool_free(&job->side.memory);
    evaluation_abandon(job->td);
    buffer_free(&job->diagnostics);
    revision_close(job->at);
}

/* ---- The command ---- */

static exit_status compare_sides(invocation *call, side_job jobs[SIDES],
                                 const diff_options *options)
{
    phase_begin(call->timer, "evaluate");
    read_sides(call, jobs);
    for (side_id s = OLD; s < SIDES; s++)
        pass_on_diagnostics(call, s, &jobs[s]);
    diff_side *const sides[SIDES] = { &jobs[OLD].side, &jobs[NEW].side };
    if (jobs[OLD].failure || jobs[NEW].failure || !diff_check_filter(sides, options, call->report))
        return STATUS_TROUBLE;

    phase_begin(call->timer, "compare");
    diff_result result = diff_compare(call->memory, sides, options);
    buffer *out = invocation_output(call);
    if (!out || !invocation_spare_sources(call, jobs[OLD].td) ||
        !invocation_spare_sources(call, jobs[NEW].td))
        return STATUS_TROUBLE;
    if (option_given(call->args, "json")) {
        json_writer json = { .out = out };
        json_begin_object(&json);
        diff_write_json(&json, &result);
        json_end_object(&json);
        buffer_char(out, '\n');
    } else {
        diff_write_verdict(out, &result, call->color);
        diff_write_findings(
            out, &result,
            (diff_text_options){ option_given(call->args, "all"), SCREEN_LINES - 1, call->color });
    }
    return result.differs ? STATUS_DIFFERENT : STATUS_DONE;
}

/* A file that both sides read from the disk would always seem the same. */
static bool open_revisions(invocation *call, const char *range, side_job jobs[SIDES])
{
    repository in;
    commit commits[SIDES];
    if (!repository_find(call->memory, call->report, jobs[OLD].path, &in) ||
        !repository_read_range(&in, range, &commits[OLD], &commits[NEW]))
        return false;
    bool is_versioned = false;
    for (side_id s = OLD; s < SIDES && commits[s].tree; s++) {
        jobs[s].at = revision_open(&in, &commits[s], call->evaluation.library_dir);
        if (!jobs[s].at)
            return false;
        is_versioned |= !revision_leaves_to_disk(jobs[s].at, jobs[s].path);
    }
    return is_versioned ||
           report_error(call->report, "'%s' leads to a file that git does not track",
                        jobs[OLD].path);
}

static exit_status run_diff(invocation *call)
{
    const string_list *files = &call->args->operands;
    const char *range = option_value(call->args, "git");
    if (files->count != (range ? 1 : 2))
        return usage_error(call,
                           range ? "diff --git takes one file"
                                 : "diff takes two files, the old and the new, or --git and one");
    if (strcmp(files->items[0], "-") == 0 && strcmp(files->items[files->count - 1], "-") == 0)
        return usage_error(call, "standard input can serve only one side");

    diff_options options = read_diff_options(call->args);
    side_job jobs[SIDES];
    for (side_id s = OLD; s < SIDES; s++)
        plan_side(call, s, &options, &jobs[s]);
    exit_status status = STATUS_TROUBLE;
    if (!range || open_revisions(call, range, jobs))
        status = compare_sides(call, jobs, &options);
    for (side_id s = OLD; s < SIDES; s++)
        release_side(&jobs[s]);
    return status;
}

const command diff_command = {
    .name = "diff",
    .usage = "[OPTIONS] OLD.td NEW.td\n[OPTIONS] --git REV[..REV] FILE.td",
    .summary = "show what a change did to records, tables and encodings",
    .description =
        "The exit status is 0 if nothing is added, removed or changed, 1 otherwise, and 2 on\n"
        "trouble. A record is only reshaped if no more than its superclasses or its set of\n"
        "fields differ.\n",
    .options = diff_option_table,
    .failure = STATUS_TROUBLE,
    .run = run_diff,
};
