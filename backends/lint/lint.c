#include "backends/lint/linter.h"
#include "backends/support/pattern.h"

const char *lint_check_name(lint_check check)
{
    static const char *const names[LINT_CHECKS] = {
        [LINT_UNUSED_CLASS] = "unused-class",   [LINT_UNUSED_MULTICLASS] = "unused-multiclass",
        [LINT_UNUSED_DEFVAR] = "unused-defvar", [LINT_OVERRIDDEN_LET] = "overridden-let",
        [LINT_REDUNDANT_LET] = "redundant-let", [LINT_OVERLAPPING_BITS] = "overlapping-bits",
    };
    return names[check];
}

bool lint_add_checks(lint_checks *to, const char *pattern)
{
    lint_checks matching = 0;
    for (lint_check check = 0; check < LINT_CHECKS; check++)
        if (pattern_matches(pattern, lint_check_name(check)))
            matching |= 1U << check;
    *to |= matching;
    return matching != 0;
}

/* ---- Places and findings ---- */

lint_place place_of(lint_root *root, td_location location)
{
    if (!location.file)
        return (lint_place){ .file = NOT_LINTED };
    size_t number = key_index_add(&root->memory, &root->paths, &location.file, sizeof(char *));
    if (number == root->files.count)
        ARRAY_PUSH(&root->memory, &root->files, root->find_file(location.file, root->user));
    return (lint_place){ root->files.items[number], location.line, location.column };
}

td_location keep_location(lint_root *root, td_location location)
{
    pool *memory = root->lint->memory;
    size_t file = place_of(root, location).file;
    if (!location.file)
        return location;
    location.file = file == NOT_LINTED ? pool_string(memory, location.file)
                                       : root->lint->files->items[file].path;
    location.line_text = pool_bytes(memory, location.line_text, location.line_length);
    return location;
}

lint_finding draft_finding(lint_root *root, lint_check check, const char *name,
                           td_location location, td_excerpt whole)
{
    lint_finding draft = { .check = check,
                           .name = pool_string(root->lint->memory, name),
                           .file = place_of(root, location).file,
                           .location = keep_location(root, location) };
    draft.start =
        (td_location){ draft.location.file, whole.location.line, whole.location.column, "", 0 };
    draft.end = draft.start;
    for (size_t i = 0; i < whole.length; i++) {
        draft.end.line += whole.text[i] == '\n';
        draft.end.column = whole.text[i] == '\n' ? 1 : draft.end.column + 1;
    }
    return draft;
}

bool is_turned_off(const linter *lint, const lint_finding *finding)
{
    const switches *off = &lint->off[finding->file];
    lint_checks checks = off->in_file;
    if (finding->location.line < off->by_line.capacity)
        checks |= off->by_line.items[finding->location.line];
    return (checks >> finding->check & 1) != 0;
}

void add_finding(linter *lint, lint_finding finding)
{
    if (!is_turned_off(lint, &finding))
        ARRAY_PUSH(lint->memory, &lint->found, finding);
}

/* ---- A run ---- */

linter *lint_begin(pool *memory, const lint_files *files, lint_checks disabled, reporter *report)
{
    linter *lint = POOL_NEW(memory, linter);
    *lint = (linter){ .memory = memory,
                      .files = files,
                      .off = POOL_ARRAY(memory, switches, files->count) };
    for (size_t i = 0; i < files->count; i++) {
        lint->off[i] = read_switches(memory, &files->items[i], report);
        lint->off[i].in_file |= disabled;
    }
    return lint;
}

bool lint_add_root(linter *lint, td_context *td, lint_file_finder *find_file, void *user)
{
    lint_root root = { .lint = lint, .td = td, .find_file = find_file, .user = user };
    note_declarations(&root);
    report_overlaps(&root);
    bool ok = note_lets(&root);
    pool_free(&root.memory);
    return ok;
}

static int compare_findings(const void *left, const void *right, const void *context)
{
    const lint_finding *a = left, *b = right;
    (void)context;
    if (a->file != b->file)
        return COMPARE_NUMBERS(a->file, b->file);
    if (a->location.line != b->location.line)
        return COMPARE_NUMBERS(a->location.line, b->location.line);
    return COMPARE_NUMBERS(a->location.column, b->location.column);
}

lint_findings lint_conclude(linter *lint)
{
    report_unused(lint);
    report_lets(lint);
    ARRAY_SORT(&lint->found, compare_findings, NULL);
    return lint->found;
}
