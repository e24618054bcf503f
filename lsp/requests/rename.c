/* Rename. The edits are gathered from every root that reaches the definition. Each of those roots
 * is then evaluated with them, and the rename is refused unless only the name has changed. */
#include "lsp/evaluation/comparison.h"
#include "lsp/requests/symbols.h"
#include "roots/paths.h"

enum { MAX_ROOTS = 64 };

typedef struct edit {
    span at;
    const char *replacement;
} edit;

typedef struct edited_file {
    draft old;
    ARRAY(edit) edits;
} edited_file;

typedef struct rename_job {
    request *r;
    symbol target; /* for a def or a defm, its `definition` is that statement's name */
    renaming change;
    key_index paths;
    ARRAY(edited_file) files; /* by path */
} rename_job;

/* ---- What is renamed ---- */

/* The word that was written for a def: in its own statement, or in the `defm` that made it. */
static place written_name(snapshot *view, const td_record *def)
{
    td_multiclass_step outermost = td_record_multiclass(def, 0);
    place where =
        place_at(view, outermost.multiclass ? outermost.location : td_record_location(def, 0));
    const item *maker = item_at_place(where);
    if (!maker || maker->name.end != maker->name.begin + 1)
        return (place){ 0 };
    return (place){ where.file, token_content(where.file->text, maker->name.begin) };
}

/* No symbol after refusing. */
static symbol find_target(request *r, size_t index)
{
    symbol_list meant = symbols_at(r, index);
    td_token_kind kind = token_of(r->text, index).kind;
    if (meant.count == 0 || meant.items[0].kind == TD_NAMES_FILE ||
        (kind != TD_TOKEN_NAME && kind != TD_TOKEN_STRING) || token_is(r->text, index, "NAME") ||
        token_is(r->text, index, "\"\"")) {
        refuse(r, ERROR_REQUEST_FAILED, "there is nothing here to rename");
        return (symbol){ 0 };
    }
    symbol target = meant.items[0];
    const char *word = text_copy(r->memory, r->text, token_content(r->text, index));
    if (target.kind == TD_NAMES_DEF && item_named_at(r->text, index)) {
        target.definition = token_in_view(r, target.view, index);
        target.definition.at.begin += kind == TD_TOKEN_STRING;
        target.definition.at.end -= kind == TD_TOKEN_STRING;
    } else if (target.kind == TD_NAMES_DEF) {
        target.definition = written_name(target.view, td_find_def(target.view->td, target.name));
    }
    target.name = word;
    if (!target.definition.file ||
        !text_is(target.definition.file->text, target.definition.at, word)) {
        refuse(r, ERROR_REQUEST_FAILED,
               "'%s' has no one definition that spells it; rename the part that you mean", word);
        return (symbol){ 0 };
    }
    return target;
}

json_t *answer_prepare_rename(request *r)
{
    size_t index = token_at(r->text, r->offset);
    if (!find_target(r, index).view)
        return NULL;
    return range_json(r->text, token_content(r->text, index), r->peer->unit);
}

static bool is_a_name(const char *word, size_t length)
{
    td_token first = leading_token(word, length);
    return first.kind == TD_TOKEN_NAME && first.length == length && strcmp(word, "NAME") != 0;
}

/* ---- Gathering edits ---- */

static edited_file *file_for(rename_job *job, const source *file)
{
    request *r = job->r;
    size_t number = key_index_add_name(r->memory, &job->paths, file->path);
    if (number == job->files.count) {
        draft held = { pool_string(r->memory, file->path), text_hold(file->text) };
        ARRAY_PUSH(r->memory, &r->own_drafts, held);
        ARRAY_PUSH(r->memory, &job->files, (edited_file){ .old = held });
    }
    return &job->files.items[number];
}

static void add_edit(rename_job *job, place where, const char *replacement)
{
    edited_file *file = file_for(job, where.file);
    ARRAY_PUSH(job->r->memory, &file->edits, (edit){ where.at, replacement });
}

/* A `defm` gives its defs the start of their names, and a `def` the end. */
static const char *renamed_def(const rename_job *job, const char *name, bool is_defm)
{
    const char *old = job->change.old_name, *found = strstr(name, old);
    while (!is_defm && found && strstr(found + 1, old))
        found = strstr(found + 1, old);
    if (!found)
        return pool_string(job->r->memory, name);
    return pool_printf(job->r->memory, "%.*s%s%s", (int)(found - name), name, job->change.new_name,
                       found + strlen(old));
}

static symbol_list defs_to_rename(rename_job *job, symbol target)
{
    pool *memory = job->r->memory;
    symbol_list defs = { 0 };
    const item *maker = item_at_place(target.definition);
    if (!maker)
        return defs;
    record_list made = defs_of_item(memory, target.view, target.definition.file, maker);
    if (made.count > 0)
        add_edit(job, target.definition, job->change.new_name);
    for (size_t i = 0; i < made.count; i++) {
        const char *name = td_record_name(made.items[i]);
        ARRAY_PUSH(memory, &defs, symbol_of_def(target.view, made.items[i]));
        if (key_index_add_name(memory, &job->change.defs, name) == job->change.becomes.count)
            ARRAY_PUSH(memory, &job->change.becomes,
                       renamed_def(job, name, maker->kind == ITEM_DEFM));
    }
    return defs;
}

/* A use that does not spell the name is left for the comparison to judge. */
static void gather_edits(rename_job *job, snapshot *view)
{
    symbol target = symbol_in_view(job->target, view);
    if (!target.view || !target.definition.file)
        return;
    symbol_list wanted = { 0 };
    if (target.kind == TD_NAMES_DEF)
        wanted = defs_to_rename(job, target);
    else
        ARRAY_PUSH(job->r->memory, &wanted, target);
    use_list uses = wanted.count > 0 ? uses_of(job->r->memory, &wanted) : (use_list){ 0 };
    for (size_t i = 0; i < uses.count; i++) {
        use each = uses.items[i];
        if (text_is(each.where.file->text, each.where.at, each.name))
            add_edit(job, each.where,
                     target.kind == TD_NAMES_DEF ? name_after_renaming(&job->change, each.name)
                                                 : job->change.new_name);
    }
}

/* Whether the token could be a use of a name, though the evaluator met none there. */
static bool is_unseen(snapshot *view, source *file, size_t index)
{
    file_text *in = file->text;
    if (item_named_at(in, index))
        return false;
    if (token_of(in, index).kind == TD_TOKEN_STRING) {
        index = operator_around(in, index);
        if (!token_is_among(in, index, " !cast !exists "))
            return false;
    }
    return mentions_in(view, file, token_of(in, index).at).count == 0;
}

/* After an error the evaluator skips text, and a use there would be missed. */
static void refuse_unseen_uses(rename_job *job, snapshot *view)
{
    const char *old = job->change.old_name;
    for (size_t i = 0; i < view->sources.count; i++) {
        source *file = view->sources.items[i];
        file_text *in = file->text;
        for (const char *at = in->bytes; !job->r->refusal && (at = strstr(at, old)); at++) {
            size_t index = token_before(in, (size_t)(at - in->bytes) + 1);
            span word = token_content(in, index);
            if (at >= in->bytes + word.end)
                continue;
            const char *name = text_copy(job->r->memory, in, word);
            bool is_renamed = strcmp(name, old) == 0 ||
                              key_index_find_name(&job->change.defs, name) != KEY_ABSENT;
            if (is_renamed && is_unseen(view, file, index))
                refuse(job->r, ERROR_REQUEST_FAILED,
                       "an error hides what '%s' means at %s:%zu; mend that first", name,
                       path_name(file->path), text_line_of(in, word.begin) + 1);
        }
    }
}

/* ---- Trying them ---- */

static int compare_edits(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const edit *)left)->at.begin, ((const edit *)right)->at.begin);
}

/* It also drops the edits that were found twice. */
static file_text *apply_edits(edited_file *file)
{
    const file_text *old = file->old.text;
    buffer out = { 0 };
    size_t done = 0, kept = 0;
    ARRAY_SORT(&file->edits, compare_edits, NULL);
    for (size_t i = 0; i < file->edits.count; i++) {
        edit next = file->edits.items[i];
        if (next.at.begin < done)
            continue;
        buffer_bytes(&out, old->bytes + done, next.at.begin - done);
        buffer_text(&out, next.replacement);
        done = next.at.end;
        file->edits.items[kept++] = next;
    }
    file->edits.count = kept;
    buffer_bytes(&out, old->bytes + done, old->length - done);
    file_text *edited = text_new(buffer_string(&out), out.length);
    buffer_free(&out);
    return edited;
}

/* The first draft for a path is the one that counts. */
static draft_list edited_drafts(rename_job *job)
{
    request *r = job->r;
    draft_list drafts = { 0 };
    for (size_t i = 0; i < job->files.count; i++) {
        draft edited = { job->files.items[i].old.path, apply_edits(&job->files.items[i]) };
        ARRAY_PUSH(r->memory, &r->own_drafts, edited);
        ARRAY_PUSH(r->memory, &drafts, edited);
    }
    for (size_t i = 0; i < r->ws->drafts.count; i++)
        ARRAY_PUSH(r->memory, &drafts, r->ws->drafts.items[i]);
    return drafts;
}

static snapshot *evaluate(request *r, const root *from, const draft_list *drafts)
{
    ARRAY_PUSH(r->memory, &r->own_snapshots, snapshot_new(r->ws->setup, from, drafts));
    snapshot_evaluate(TD_LAST(r->own_snapshots));
    return TD_LAST(r->own_snapshots);
}

static snapshot *evaluate_as_it_is(request *r, const root *from)
{
    return from == &r->document->project->root ? r->views[0] : evaluate(r, from, &r->ws->drafts);
}

static void drop_evaluations(request *r)
{
    while (r->own_snapshots.count > 0)
        snapshot_free(r->own_snapshots.items[--r->own_snapshots.count]);
}

static bool has_error_at_line_of(const snapshot *view, const td_diagnostic *error)
{
    for (size_t i = 0; i < view->problems.count; i++) {
        const td_diagnostic *known = &view->problems.items[i].said;
        if (known->severity == TD_ERROR && known->location.line == error->location.line &&
            snapshot_source(view, known->location.file) ==
                snapshot_source(view, error->location.file))
            return true;
    }
    return false;
}

static void check_root(rename_job *job, const root *from, const draft_list *drafts)
{
    request *r = job->r;
    const snapshot *before = evaluate_as_it_is(r, from), *after = evaluate(r, from, drafts);
    const char *reason = NULL;
    for (size_t i = 0; i < after->problems.count && !reason; i++) {
        const td_diagnostic *said = &after->problems.items[i].said;
        if (said->severity == TD_ERROR && !has_error_at_line_of(before, said))
            reason = pool_printf(r->memory, "%s:%u would have an error: %s",
                                 path_name(said->location.file ? said->location.file : from->path),
                                 said->location.line, said->message);
    }
    if (!reason)
        reason = find_difference(r->memory, &job->change, before->td, after->td);
    if (reason)
        refuse(r, ERROR_REQUEST_FAILED, "'%s' is not renamed: %s", job->change.old_name, reason);
}

/* ---- The request ---- */

static json_t *edits_json(const rename_job *job)
{
    const request *r = job->r;
    json_t *changes = json_object();
    for (size_t i = 0; i < job->files.count; i++) {
        const edited_file *file = &job->files.items[i];
        json_t *edits = json_array();
        for (size_t j = 0; j < file->edits.count; j++) {
            edit each = file->edits.items[j];
            json_array_append_new(edits,
                                  json_pack("{s:o, s:o}", "range",
                                            range_json(file->old.text, each.at, r->peer->unit),
                                            "newText", string_json(r->memory, each.replacement)));
        }
        json_object_set_new(changes, uri_for(r, file->old.path), edits);
    }
    return json_pack("{s:o}", "changes", changes);
}

json_t *answer_rename(request *r)
{
    const json_t *wanted = member(r->params, "newName");
    if (!json_is_string(wanted) ||
        !is_a_name(json_string_value(wanted), json_string_length(wanted)))
        return refuse(r, ERROR_INVALID_PARAMS, "the new name is not a name");
    rename_job job = { .r = r, .target = find_target(r, token_at(r->text, r->offset)) };
    if (!job.target.view)
        return NULL;
    job.change = (renaming){ .old_name = job.target.name, .new_name = json_string_value(wanted) };

    root_list roots = { 0 };
    ARRAY_PUSH(r->memory, &roots, &r->document->project->root);
    survey_add_roots(&r->ws->survey, job.target.definition.file->path, r->memory, &roots);
    if (roots.count > MAX_ROOTS)
        return refuse(r, ERROR_REQUEST_FAILED,
                      "'%s' is shared by %zu roots; at most %d are checked", job.target.name,
                      roots.count, MAX_ROOTS);
    for (size_t i = 0; i < roots.count && !r->refusal; i++) {
        snapshot *view = evaluate_as_it_is(r, roots.items[i]);
        gather_edits(&job, view);
        if (view->has_errors)
            refuse_unseen_uses(&job, view);
        drop_evaluations(r);
    }
    if (job.files.count == 0 && !r->refusal)
        return refuse(r, ERROR_REQUEST_FAILED, "an error hides the definition; mend that first");

    for (size_t i = 0; i < job.files.count; i++)
        survey_add_roots(&r->ws->survey, job.files.items[i].old.path, r->memory, &roots);
    draft_list drafts = edited_drafts(&job);
    for (size_t i = 0; i < roots.count && !r->refusal; i++) {
        check_root(&job, roots.items[i], &drafts);
        drop_evaluations(r);
    }
    return r->refusal ? NULL : edits_json(&job);
}
