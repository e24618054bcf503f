#include "cli/inputs.h"

#include "roots/paths.h"
#include "tdgen-inspect.h"

#include <stdio.h>

enum { PATHS_SHOWN = 4 };

static const option input_options[] = {
    { .name = "root",
      .value = "FILE",
      .help = "evaluate through this root, where several would do" },
    { .name = "compile-commands",
      .value = "FILE",
      .help = "take roots and their -I from this " DATABASE_NAME },
    { 0 },
};

void inputs_accept_options(arguments *args)
{
    arguments_accept_table(args, "Finding the root", input_options);
}

/* ---- Searching ---- */

root_finder *open_finder(invocation *call, const evaluation_options *options, source_tree tree,
                         const char *folder)
{
    root_search search = { .tree = tree,
                           .include_dirs = options->include_dirs,
                           .library_dir =
                               options->library_dir ? options->library_dir : TDGEN_LIBRARY_DIR };
    const char *named = option_value(call->args, "compile-commands");
    if (!named)
        search.listed = database_find(call->memory, call->report, folder, tree.top);
    else if (!database_read(call->memory, call->report, named, &search.listed))
        return NULL;
    return roots_open(call->memory, &search);
}

root_finder *open_finder_around(invocation *call, const evaluation_options *options,
                                const char *path)
{
    const char *folder = path_folder(call->memory, path);
    return open_finder(call, options, source_tree_around(call->memory, folder), folder);
}

const root *named_root(invocation *call, root_finder *finder, const char *path)
{
    const root *found = root_at(finder, path);
    if (!found)
        report_error(call->report, "cannot read the root '%s'", path);
    return found;
}

/* ---- Attempts ---- */

attempt attempt_at(pool *memory, const root *found)
{
    return (attempt){ path_for_people(memory, found->path), found };
}

td_context *attempt_context(const attempt *way, const evaluation_options *options, tracking tracked,
                            reporter *report)
{
    td_context *td = evaluation_new_context(options, report);
    if (td && tracked == TRACK_ORIGINS)
        td_track_origins(td);
    if (td && tracked == TRACK_REFERENCES)
        td_track_references(td);
    if (!td || !way->found)
        return td;

    pool scratch = { 0 };
    bool ok = true;
    td_ignore_current_folder(td);
    for (size_t i = 0; ok && i < way->found->include_dirs.count; i++)
        ok = td_add_include_dir(td, path_for_people(&scratch, way->found->include_dirs.items[i]));
    pool_free(&scratch);
    if (!ok)
        discard_context(td, report);
    return ok ? td : NULL;
}

void discard_context(td_context *td, reporter *report)
{
    report->td = NULL;
    td_free(td);
}

const char *spelling_in(pool *memory, const td_context *td, const attempt *way,
                        const source_tree *tree, const char *path)
{
    const char *spelling = way->path;
    for (size_t i = 0; spelling; spelling = td_included_file(td, i++)) {
        const char *real = tree->locate(memory, spelling, tree->user);
        if (real && strcmp(real, path) == 0)
            return spelling;
    }
    return NULL;
}

const char *few_of(pool *memory, const string_list *paths)
{
    buffer text = { 0 };
    for (size_t i = 0; i < paths->count && i < PATHS_SHOWN; i++)
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", paths->items[i]);
    if (paths->count > PATHS_SHOWN)
        buffer_printf(&text, " and %zu more", paths->count - PATHS_SHOWN);
    return buffer_finish(&text, memory);
}

static void announce_rivals(invocation *call, const root *chosen, const root_list *rivals,
                            const char *path)
{
    string_list others = { 0 };
    for (size_t i = 0; i < rivals->count; i++)
        if (rivals->items[i] != chosen && !root_only_wraps(rivals->items[i], path))
            ARRAY_PUSH(call->memory, &others,
                       path_for_people(call->memory, rivals->items[i]->path));
    if (others.count > 0)
        report_at(call->report, TD_NOTE, (td_location){ 0 },
                  "%s is also reached from %s; choose with --root", path_name(path),
                  few_of(call->memory, &others));
}

void announce_root(invocation *call, const char *side, const attempt *way, const root_list *rivals,
                   const char *path)
{
    buffer flags = { 0 };
    const root *chosen = way->found;
    for (size_t i = 0; i < chosen->include_dirs.count; i++)
        buffer_printf(&flags, "%s -I %s", i == 0 ? " with" : "",
                      path_for_people(call->memory, chosen->include_dirs.items[i]));
    if (chosen->database)
        buffer_printf(&flags, ", as in %s", path_for_people(call->memory, chosen->database));
    report_at(call->report, TD_NOTE, (td_location){ 0 }, "evaluating %s%s%s", way->path,
              buffer_finish(&flags, call->memory), side);
    if (rivals)
        announce_rivals(call, chosen, rivals, path);
}

/* ---- One input ---- */

/* The latest attempt. Its diagnostics are held back until it is known to be the last. */
typedef struct trial {
    invocation *call;
    tracking tracked;
    const char *real_path; /* of the named file */
    attempt way;
    buffer diagnostics;
    opened_input result;
} trial;

/* False if it has an error. */
static bool evaluate(trial *t, attempt way)
{
    invocation *call = t->call;
    reporter held = { .capture = &t->diagnostics, .color = call->report->color };
    t->way = way;
    t->diagnostics.length = 0;
    td_context *td = attempt_context(&way, &call->evaluation, t->tracked, &held);
    if (!td || !evaluation_add_file(td, way.path, &held)) {
        discard_context(td, &held);
        return false;
    }
    const source_tree disk = source_tree_on_disk("");
    const char *as_given = strcmp(way.path, "-") == 0 ? "<stdin>" : way.path;
    t->result.file =
        way.found ? spelling_in(call->memory, td, &way, &disk, t->real_path) : as_given;
    if (t->result.file) {
        t->result.td = td;
        t->result.way = way;
        reporter_attach(call->report, td);
        return true;
    }
    report_error(&held, "'%s' does not include '%s'%s", way.path,
                 path_for_people(call->memory, t->real_path),
                 root_reaches(way.found, t->real_path) ? " unless a macro is set with -D" : "");
    discard_context(td, &held);
    return true;
}

/* The roots are tried in turn only while they evaluate and leave the file out. */
static void search(trial *t, root_finder *finder)
{
    invocation *call = t->call;
    const root *alone = root_at(finder, t->real_path);
    if (alone && alone->include_dirs.count > 0 && evaluate(t, attempt_at(call->memory, alone))) {
        announce_root(call, "", &t->way, NULL, NULL);
        return;
    }
    root_list roots = roots_reaching(finder, t->real_path);
    for (size_t i = 0; i < roots.count && roots.items[i] != alone && !t->result.td; i++)
        if (!evaluate(t, attempt_at(call->memory, roots.items[i])))
            break;
    if (t->way.found)
        announce_root(call, "", &t->way, t->way.found == alone ? NULL : &roots, t->real_path);
}

static void use_named_root(trial *t, const char *path)
{
    invocation *call = t->call;
    if (!t->real_path) {
        report_error(call->report, "cannot read '%s'", path);
        return;
    }
    root_finder *finder = open_finder_around(call, &call->evaluation, t->real_path);
    const root *chosen = finder ? named_root(call, finder, option_value(call->args, "root")) : NULL;
    if (chosen) {
        evaluate(t, attempt_at(call->memory, chosen));
        announce_root(call, "", &t->way, NULL, NULL);
    }
}

static opened_input open_through_root(invocation *call, const char *path, tracking tracked,
                                      bool may_search)
{
    trial t = { .call = call, .tracked = tracked };
    if (path_is_regular_file(path))
        t.real_path = path_resolve(call->memory, path);

    if (option_given(call->args, "root")) {
        use_named_root(&t, path);
    } else if (!evaluate(&t, (attempt){ .path = path }) && t.real_path && may_search) {
        root_finder *finder = open_finder_around(call, &call->evaluation, t.real_path);
        if (finder)
            search(&t, finder);
    }
    if (t.diagnostics.length > 0)
        fwrite(t.diagnostics.bytes, 1, t.diagnostics.length, stderr);
    buffer_free(&t.diagnostics);
    if (t.result.td && t.way.found)
        ARRAY_PUSH(call->memory, &call->found_inputs, t.way.path);
    return t.result;
}

opened_input open_input(invocation *call, const char *path, tracking tracked)
{
    return open_through_root(call, path, tracked, true);
}

opened_input open_input_as_given(invocation *call, const char *path, tracking tracked)
{
    return open_through_root(call, path, tracked, false);
}

opened_input reopen_input(invocation *call, opened_input opened, tracking tracked)
{
    trial t = { .call = call,
                .tracked = tracked,
                .real_path = path_resolve(call->memory, opened.file) };
    discard_context(opened.td, call->report);
    if (!evaluate(&t, opened.way))
        fwrite(t.diagnostics.bytes, 1, t.diagnostics.length, stderr);
    buffer_free(&t.diagnostics);
    return t.result;
}
