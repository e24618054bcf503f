/* tdgen diff: evaluates two sides at once, compares them and reports. */
#include "cli/diff/git_tree.h"
#include "cli/diff/review.h"
#include "cli/diff/rooted_sides.h"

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
    { .name = "rules", .value = "FILE|auto", .help = "include these rules after each side" },
    { .name = "old-rules", .value = "FILE|auto", .help = "as --rules, but for the old side" },
    { .name = "new-rules", .value = "FILE|auto", .help = "as --rules, but for the new side" },
    { .name = "tables", .help = "compare the searchable tables and enums" },
    { .name = "instrs", .help = "compare encodings, operands, rules and assembly strings" },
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

/* One run. */
typedef struct differ {
    invocation *call;
    diff_options options;
    const char *files[SIDES]; /* as given; NULL to review a whole change */
    side_source sources[SIDES];
    repository git; /* with --git */
    commit commits[SIDES];
    side_job jobs[SIDES];
} differ;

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

static side_source read_side_options(const invocation *call, side_id side)
{
    side_source source = { .evaluation = call->evaluation };
    source.evaluation.include_dirs =
        side_values(call, side, "include", &call->evaluation.include_dirs);
    source.evaluation.macros = side_values(call, side, "define", &call->evaluation.macros);
    const char *own = pool_printf(call->memory, "%s-rules", side_names[side]);
    source.rules = option_value(call->args, option_given(call->args, own) ? own : "rules");
    return source;
}

/* ---- Revisions ---- */

/* A file that both sides read from the disk would always seem the same. */
static bool open_revisions(differ *d, const char *range)
{
    invocation *call = d->call;
    const char *file = d->files[OLD];
    if (!repository_find(call->memory, call->report, file ? file : ".", &d->git) ||
        !repository_read_range(&d->git, range, &d->commits[OLD], &d->commits[NEW]))
        return false;
    bool is_versioned = !file;
    for (side_id s = OLD; s < SIDES && d->commits[s].tree; s++) {
        d->sources[s].at = revision_open(&d->git, &d->commits[s], call->evaluation.library_dir);
        if (!d->sources[s].at)
            return false;
        is_versioned = is_versioned || !revision_leaves_to_disk(d->sources[s].at, file);
    }
    return is_versioned ||
           report_error(call->report, "'%s' leads to a file that git does not track", file);
}

static bool open_git_trees(differ *d, source_tree trees[SIDES])
{
    revision *const at[SIDES] = { d->sources[OLD].at, d->sources[NEW].at };
    return git_trees_open(&d->git, d->commits, at, trees);
}

/* ---- One comparison ---- */

static void write_report(const invocation *call, buffer *out, const diff_result *result)
{
    if (option_given(call->args, "json")) {
        json_writer json = { .out = out };
        json_begin_object(&json);
        diff_write_json(&json, result);
        json_end_object(&json);
        buffer_char(out, '\n');
        return;
    }
    diff_text_options text = { option_given(call->args, "all"), SCREEN_LINES - 1, call->color };
    diff_write_verdict(out, result, call->color);
    diff_write_findings(out, result, text);
}

/* Reads the files as they are given, or failing that through their roots. */
static bool read_files(differ *d)
{
    invocation *call = d->call;
    if (!option_given(call->args, "root")) {
        const attempt as_given[SIDES] = { { .path = d->files[OLD] }, { .path = d->files[NEW] } };
        sides_read(call, d->sources, as_given, &d->options, d->jobs);
        if (side_evaluated(&d->jobs[OLD]) && side_evaluated(&d->jobs[NEW]))
            return true;
    }
    source_tree trees[SIDES];
    if (d->git.top && !open_git_trees(d, trees))
        return false;
    return sides_read_through_roots(call, d->sources, d->files, d->git.top ? trees : NULL,
                                    &d->options, d->jobs);
}

static exit_status compare_files(differ *d)
{
    invocation *call = d->call;
    phase_begin(call->timer, "evaluate");
    if (!read_files(d))
        return STATUS_TROUBLE;
    sides_report(call, d->jobs);
    diff_side *const sides[SIDES] = { &d->jobs[OLD].side, &d->jobs[NEW].side };
    diff_filter unmatched = d->options.filter;
    if (d->jobs[OLD].failure || d->jobs[NEW].failure ||
        !diff_check_filter(call->memory, sides, &d->options, &unmatched, call->report))
        return STATUS_TROUBLE;
    if (d->git.top &&
        td_defs_by_serial(sides[OLD]->td).count + td_defs_by_serial(sides[NEW]->td).count == 0)
        report_at(call->report, TD_NOTE, (td_location){ 0 },
                  "'%s' makes no def by itself; leave it out to compare the roots that include it",
                  d->files[NEW]);

    phase_begin(call->timer, "compare");
    diff_result result = diff_compare(call->memory, sides, &d->options);
    buffer *out = invocation_output(call);
    if (!out || !sides_spare_sources(call, d->jobs))
        return STATUS_TROUBLE;
    write_report(call, out, &result);
    return result.differs ? STATUS_DIFFERENT : STATUS_DONE;
}

/* ---- The command ---- */

static exit_status compare(differ *d)
{
    const char *range = option_value(d->call->args, "git");
    if (range && !open_revisions(d, range))
        return STATUS_TROUBLE;
    if (d->files[OLD])
        return compare_files(d);
    for (side_id s = OLD; s < SIDES; s++)
        if (d->sources[s].rules && strcmp(d->sources[s].rules, "auto") != 0)
            return usage_error(d->call, "a file of rules needs the file that it is for");
    source_tree trees[SIDES];
    d->options.admits_any_root = true;
    return open_git_trees(d, trees) ? review_change(d->call, d->sources, trees, &d->options)
                                    : STATUS_TROUBLE;
}

static exit_status run_diff(invocation *call)
{
    const string_list *files = &call->args->operands;
    bool has_range = option_given(call->args, "git");
    if (has_range && files->count > 1)
        return usage_error(call, "diff --git takes one file, or none");
    if (!has_range && files->count != 2)
        return usage_error(call, "diff takes two files, the old and the new, or --git");

    differ d = { .call = call, .options = read_diff_options(call->args) };
    for (side_id s = OLD; s < SIDES; s++) {
        d.files[s] = files->count ? files->items[s == OLD ? 0 : files->count - 1]
                                  : option_value(call->args, "root");
        d.sources[s] = read_side_options(call, s);
    }
    if (d.files[OLD] && strcmp(d.files[OLD], "-") == 0 && strcmp(d.files[NEW], "-") == 0)
        return usage_error(call, "standard input can serve only one side");
    exit_status status = compare(&d);
    sides_release(d.jobs, true);
    for (side_id s = OLD; s < SIDES; s++)
        revision_close(d.sources[s].at);
    return status;
}

const command diff_command = {
    .name = "diff",
    .usage = "[OPTIONS] OLD.td NEW.td\n[OPTIONS] --git REV[..REV] [FILE.td]",
    .summary = "show what a change did to records, tables and encodings",
    .description =
        "The exit status is 0 if nothing is added, removed or changed, 1 otherwise, and 2 on\n"
        "trouble. A record is only reshaped if no more than its superclasses or its set of\n"
        "fields differ. With --git and no file, every root that the change reaches is compared.\n",
    .options = diff_option_table,
    .accept_options = inputs_accept_options,
    .failure = STATUS_TROUBLE,
    .run = run_diff,
};
