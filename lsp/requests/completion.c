/* Completion. What stands before the word decides which names are offered. */
#include "backends/explain/reference.h"
#include "lsp/requests/scopes.h"
#include "lsp/requests/signatures.h"
#include "roots/paths.h"

#include <ctype.h>
#include <dirent.h>
#include <strings.h>

/* Past this the list is incomplete, and the editor asks again as the word grows. */
enum { MAX_OFFERS = 500 };

/* As the protocol numbers them. */
typedef enum offer_kind {
    OFFER_FUNCTION = 3,
    OFFER_FIELD = 5,
    OFFER_VARIABLE = 6,
    OFFER_CLASS = 7,
    OFFER_PROPERTY = 10,
    OFFER_KEYWORD = 14,
    OFFER_FILE = 17,
    OFFER_FOLDER = 19,
    OFFER_STRUCT = 22,
    OFFER_OPERATOR = 24
} offer_kind;

typedef struct offers {
    request *r;
    span word; /* up to the cursor */
    json_t *items;
    key_index labels;
    bool is_incomplete;
} offers;

/* The earlier offers rank higher. `detail` may be NULL. */
static void offer(offers *to, const char *label, offer_kind kind, const char *detail)
{
    request *r = to->r;
    if (strncasecmp(label, r->text->bytes + to->word.begin, to->word.end - to->word.begin) != 0)
        return;
    size_t rank = to->labels.count;
    to->is_incomplete |= rank == MAX_OFFERS;
    if (to->is_incomplete || key_index_add_name(r->memory, &to->labels, label) != rank)
        return;
    json_t *spelling = string_json(r->memory, label);
    json_array_append_new(
        to->items,
        json_pack("{s:O, s:i, s:s*, s:s, s:{s:o, s:o}}", "label", spelling, "kind", kind, "detail",
                  detail, "sortText", pool_printf(r->memory, "%03zu", rank), "textEdit", "range",
                  range_json(r->text, to->word, r->peer->unit), "newText", spelling));
}

/* ---- Kinds of offer ---- */

static void offer_defined(offers *to, td_definition_kind kind, offer_kind shown)
{
    for (size_t view = 0; view < to->r->view_count; view++) {
        td_definition next;
        for (size_t i = 0;
             !to->is_incomplete && (next = td_definition_at(to->r->views[view]->td, kind, i)).name;
             i++)
            if (kind != TD_NEW_DEF || !td_record_is_anonymous(next.record))
                offer(to, next.name, shown, NULL);
    }
}

static void offer_fields_of(offers *to, const td_record *record)
{
    for (size_t i = 0; i < td_record_field_count(record); i++) {
        const td_field *field = td_record_field(record, i);
        offer(to, td_field_name(field), OFFER_FIELD, td_type_name(td_field_type(field)));
    }
}

static void offer_fields(offers *to, record_list records)
{
    for (size_t i = 0; i < records.count; i++)
        offer_fields_of(to, records.items[i]);
}

static void offer_locals(offers *to, size_t index, bool only_fields)
{
    item_list locals = locals_at(to->r, index);
    for (size_t i = locals.count; i-- > 0;) {
        const item *local = locals.items[i];
        const char *name =
            text_copy(to->r->memory, to->r->text, token_of(to->r->text, local->name.begin).at);
        if (local->kind == ITEM_FIELD || !only_fields)
            offer(to, name, local->kind == ITEM_FIELD ? OFFER_FIELD : OFFER_VARIABLE, NULL);
    }
}

/* Outside a record, a `let` may be meant for any class. */
static void offer_let_targets(offers *to, const item *around, size_t index)
{
    if (item_is_record(around)) {
        offer_locals(to, index, true);
        offer_fields(to, parent_classes(to->r, around));
        return;
    }
    for (size_t view = 0; view < to->r->view_count; view++) {
        const td_context *td = to->r->views[view]->td;
        key_index layouts = { 0 };
        for (size_t i = td_save_checkpoint(td).definitions[TD_NEW_CLASS];
             i-- > 0 && !to->is_incomplete;) {
            const td_record *class = td_definition_at(td, TD_NEW_CLASS, i).record;
            size_t layout = td_record_layout(class), known = layouts.count;
            if (key_index_add(to->r->memory, &layouts, &layout, sizeof layout) == known)
                offer_fields_of(to, class);
        }
    }
}

static void offer_operators(offers *to)
{
    string_list names = reference_operators(to->r->memory);
    for (size_t i = 0; i < names.count; i++)
        offer(to, names.items[i], OFFER_OPERATOR, NULL);
}

static void offer_values(offers *to, const item *around, size_t before)
{
    request *r = to->r;
    if (token_is_among(r->text, before, " < , ")) {
        parameter_list parameters = parameters_for(r, bracket_after(r->text, before));
        for (size_t i = 0; i < parameters.count; i++)
            offer(to, pool_printf(r->memory, "%s = ", parameters.items[i].name), OFFER_PROPERTY,
                  parameters.items[i].declaration);
    }
    offer_locals(to, before, false);
    for (; around; around = around->outer)
        if (item_is_record(around))
            offer_fields(to, parent_classes(r, around));
    for (size_t i = 0; td_keyword(i); i++)
        offer(to, td_keyword(i), OFFER_KEYWORD, NULL);
    offer_defined(to, TD_NEW_VARIABLE, OFFER_VARIABLE);
    offer_defined(to, TD_NEW_TYPE, OFFER_CLASS);
    offer_defined(to, TD_NEW_CLASS, OFFER_CLASS);
    offer_defined(to, TD_NEW_DEF, OFFER_STRUCT);
}

/* ---- Include paths ---- */

static void offer_entries(offers *to, const char *folder, const char *below)
{
    pool *memory = to->r->memory;
    const char *path = path_join(memory, folder, below);
    string_list names = { 0 };
    DIR *entries = opendir(path);
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (entry->d_name[0] != '.')
            ARRAY_PUSH(memory, &names, pool_string(memory, entry->d_name));
    if (entries)
        closedir(entries);
    ARRAY_SORT(&names, compare_strings, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *as_folder = pool_printf(memory, "%s/", names.items[i]);
        if (path_is_td(names.items[i]))
            offer(to, names.items[i], OFFER_FILE, NULL);
        else if (path_resolve(memory, path_join(memory, path, as_folder)))
            offer(to, as_folder, OFFER_FOLDER, NULL);
    }
}

static void offer_paths(offers *to, span typed)
{
    request *r = to->r;
    const char *whole = text_copy(r->memory, r->text, typed);
    size_t folders = (size_t)(path_name(whole) - whole);
    const char *below = pool_bytes(r->memory, whole, folders);
    to->word = (span){ typed.begin + folders, typed.end };

    const settings *setup = r->ws->setup;
    const string_list *lists[] = { &setup->include_dirs, &r->document->project->root.include_dirs };
    if (*r->document->path == '/')
        offer_entries(to, path_folder(r->memory, r->document->path), below);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; j < lists[i]->count; j++)
            offer_entries(to, lists[i]->items[j], below);
    offer_entries(to, setup->library_dir, below);
}

/* ---- Choosing ---- */

static bool is_in_comment(file_text *in, size_t before, size_t offset)
{
    size_t depth = 0;
    for (size_t i = before == NONE ? 0 : token_of(in, before).at.end; i < offset; i++) {
        const char *at = in->bytes + i;
        if (depth == 0 && strncmp(at, "//", 2) == 0) {
            i += strcspn(at, "\n");
            if (i >= offset)
                return true;
        } else if (strncmp(at, "/*", 2) == 0 || (depth > 0 && strncmp(at, "*/", 2) == 0)) {
            depth = *at == '/' ? depth + 1 : depth - 1;
            i++;
        }
    }
    return depth > 0;
}

/* False unless the cursor is in a string or in code, closed or not. */
static bool offer_in_string(offers *to, size_t index)
{
    file_text *in = to->r->text;
    token string = token_of(in, index);
    size_t offset = to->r->offset;
    bool is_open = string.kind == TD_TOKEN_UNFINISHED ||
                   (string.kind == TD_TOKEN_INVALID && in->bytes[string.at.begin] == '"');
    if (is_open ? offset > string.at.end
                : string.kind != TD_TOKEN_STRING || offset >= string.at.end)
        return false;
    if (token_is(in, index - 1, "include"))
        offer_paths(to, (span){ string.at.begin + 1, offset });
    else if (token_is_among(in, operator_around(in, index), " !cast !exists "))
        offer_defined(to, TD_NEW_DEF, OFFER_STRUCT);
    return true;
}

static void offer_in_code(offers *to, size_t before)
{
    file_text *in = to->r->text;
    const item *around = item_around(in, before);
    if (around && before + 1 == around->whole.end && token_is_among(in, before, " ; } "))
        around = around->outer;
    bool is_in_list = around && token_is_among(in, before, " : , ") && before < around->head_end &&
                      token_of(in, before).opener == token_of(in, around->whole.begin).opener;

    if (to->word.begin < to->word.end && in->bytes[to->word.begin] == '!') {
        offer_operators(to);
    } else if (token_is(in, before, ".")) {
        offer_fields(to, records_of_expression(to->r, before - 1));
    } else if (token_is(in, before, "let") || (is_in_list && around->kind == ITEM_LET)) {
        offer_let_targets(to, around, before);
    } else if (is_in_list && around->colon <= before) {
        if (!item_is_record(around))
            offer_defined(to, TD_NEW_MULTICLASS, OFFER_FUNCTION);
        if (item_is_record(around) || (around->kind == ITEM_DEFM && before != around->colon))
            offer_defined(to, TD_NEW_CLASS, OFFER_CLASS);
    } else {
        offer_values(to, around, before);
    }
}

json_t *answer_completion(request *r)
{
    const char *bytes = r->text->bytes;
    offers all = { .r = r, .word = { r->offset, r->offset }, .items = json_array() };
    while (all.word.begin > 0 &&
           (isalnum((unsigned char)bytes[all.word.begin - 1]) || bytes[all.word.begin - 1] == '_'))
        all.word.begin--;
    if (all.word.begin > 0 && bytes[all.word.begin - 1] == '!')
        all.word.begin--;

    size_t last = token_before(r->text, r->offset);
    if (!offer_in_string(&all, last) && !is_in_comment(r->text, last, r->offset))
        offer_in_code(&all, token_before(r->text, all.word.begin));
    return json_pack("{s:b, s:o}", "isIncomplete", all.is_incomplete, "items", all.items);
}
