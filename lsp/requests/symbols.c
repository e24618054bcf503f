#include "lsp/requests/symbols.h"

/* ---- Symbols ---- */

static symbol symbol_of_reference(snapshot *view, const td_reference *met)
{
    symbol found = { view, met->kind, met->name, place_at(view, met->definition.location) };
    if (met->kind == TD_NAMES_FILE)
        found.definition.at = (span){ 0 };
    return found;
}

symbol symbol_of_def(snapshot *view, const td_record *def)
{
    return (symbol){ view, TD_NAMES_DEF, td_record_name(def),
                     place_at(view, td_record_location(def, 0)) };
}

static symbol find_named(snapshot *view, td_reference_kind kind, const char *name)
{
    for (size_t i = td_reference_count(view->td); i-- > 0;) {
        if (strcmp(td_reference_name(view->td, i), name) != 0)
            continue;
        td_reference met = td_reference_at(view->td, i);
        if (met.kind == kind && met.role == TD_DEFINES)
            return symbol_of_reference(view, &met);
    }
    return (symbol){ 0 };
}

symbol symbol_named(const request *r, td_reference_kind kind, const char *name)
{
    symbol found = { 0 };
    for (size_t i = 0; i < r->view_count && !found.view; i++)
        found = find_named(r->views[i], kind, name);
    return found;
}

/* Such a name means one thing in a whole root. Any other is told apart by its definition. */
static bool is_global(td_reference_kind kind)
{
    return kind == TD_NAMES_CLASS || kind == TD_NAMES_MULTICLASS || kind == TD_NAMES_DEF;
}

symbol symbol_in_view(symbol known, snapshot *view)
{
    place old = known.definition, moved = { 0 };
    source *file = old.file ? snapshot_source(view, old.file->path) : NULL;
    size_t begin = file ? text_follow(old.file->text, old.at.begin, file->text) : NONE;
    if (begin != NONE)
        moved = (place){ file, { begin, begin + (old.at.end - old.at.begin) } };
    else if (old.file && !is_global(known.kind))
        return (symbol){ 0 };
    return (symbol){ view, known.kind, known.name, moved };
}

/* ---- Items ---- */

const item *item_at_place(place where)
{
    if (!where.file)
        return NULL;
    return item_around(where.file->text, token_before(where.file->text, where.at.begin + 1));
}

bool passes_class_test(class_test *test, const td_record *record)
{
    const void *classes = td_record_superclasses(record).items;
    if (classes != test->last_classes) {
        test->last_classes = classes;
        test->last_answer = td_record_is_a(record, test->name);
    }
    return test->last_answer;
}

record_list defs_of_item(pool *memory, snapshot *view, source *file, const item *maker)
{
    if (maker->kind != ITEM_CLASS)
        return defs_made_in(memory, view, file, span_of_tokens(file->text, maker->whole));
    record_list derived = { 0 };
    class_test test = { .name = text_copy(memory, file->text,
                                          token_of(file->text, maker->whole.begin + 1).at) };
    td_record_span defs = td_defs_by_serial(view->td);
    for (size_t i = 0; i < defs.count; i++)
        if (passes_class_test(&test, defs.items[i]))
            ARRAY_PUSH(memory, &derived, defs.items[i]);
    return derived;
}

/* ---- From a token to its symbols ---- */

place token_in_view(const request *r, const snapshot *view, size_t index)
{
    source *file = snapshot_source(view, r->document->path);
    span at = token_of(r->text, index).at;
    size_t begin = file && at.begin < at.end ? text_follow(r->text, at.begin, file->text) : NONE;
    return begin == NONE ? (place){ 0 } : (place){ file, { begin, begin + (at.end - at.begin) } };
}

/* What a `def` defines is left to add_defs_named(). */
static void add_mentioned(const request *r, snapshot *view, size_t index, symbol_list *to)
{
    place where = token_in_view(r, view, index);
    marker_span here = where.file ? mentions_in(view, where.file, where.at) : (marker_span){ 0 };
    for (size_t i = 0; i < here.count; i++) {
        td_reference met = td_reference_at(view->td, here.items[i].number);
        if (met.kind != TD_NAMES_DEF || met.role != TD_DEFINES)
            ARRAY_PUSH(r->memory, to, symbol_of_reference(view, &met));
    }
}

static void add_defs_named(const request *r, snapshot *view, size_t index, symbol_list *to)
{
    const item *maker = item_around(r->text, index);
    if (!maker || (maker->kind != ITEM_DEF && maker->kind != ITEM_DEFM) || index >= maker->name.end)
        return;
    place start = token_in_view(r, view, maker->whole.begin);
    maker = item_at_place(start);
    if (!maker)
        return;
    span head = span_of_tokens(start.file->text, (span){ maker->whole.begin, maker->head_end });
    if (maker->kind == ITEM_DEFM || maker->name.begin == maker->name.end) {
        record_list made = defs_made_in(r->memory, view, start.file, head);
        for (size_t i = 0; i < made.count; i++)
            ARRAY_PUSH(r->memory, to, symbol_of_def(view, made.items[i]));
        return;
    }
    marker_span here = mentions_in(view, start.file, head);
    for (size_t i = 0; i < here.count; i++) {
        td_reference met = td_reference_at(view->td, here.items[i].number);
        if (met.kind == TD_NAMES_DEF && met.role == TD_DEFINES)
            ARRAY_PUSH(r->memory, to, symbol_of_reference(view, &met));
    }
}

symbol symbol_mentioned_at(const request *r, size_t index)
{
    symbol_list found = { 0 };
    for (size_t i = 0; i < r->view_count && found.count == 0; i++)
        add_mentioned(r, r->views[i], index, &found);
    return found.count > 0 ? found.items[0] : (symbol){ 0 };
}

/* For a statement that is new and broken, and so was in no evaluation. */
static symbol guess_symbol(const request *r, size_t index)
{
    const char *name = text_copy(r->memory, r->text, token_content(r->text, index));
    if (token_is_among(r->text, index - 1, " let . "))
        return symbol_named(r, TD_NAMES_FIELD, name);
    const item *around = item_around(r->text, index);
    bool wants_multiclass = around && around->colon < index &&
                            (around->kind == ITEM_DEFM || around->kind == ITEM_MULTICLASS);
    symbol found = { 0 };
    if (wants_multiclass)
        found = symbol_named(r, TD_NAMES_MULTICLASS, name);
    if (!found.view)
        found = symbol_named(r, TD_NAMES_CLASS, name);
    return found.view ? found : symbol_named(r, TD_NAMES_DEF, name);
}

symbol_list symbols_at(const request *r, size_t index)
{
    symbol_list found = { 0 };
    for (size_t i = 0; i < r->view_count && found.count == 0 && index != NONE; i++) {
        add_mentioned(r, r->views[i], index, &found);
        if (found.count == 0)
            add_defs_named(r, r->views[i], index, &found);
        if (found.count == 0)
            add_mentioned(r, r->views[i], operator_around(r->text, index), &found);
    }
    /* A class may have been declared ahead of its definition. */
    if (found.count > 0 && found.items[0].kind == TD_NAMES_CLASS) {
        symbol defined = find_named(found.items[0].view, TD_NAMES_CLASS, found.items[0].name);
        found.items[0] = defined.view ? defined : found.items[0];
    }
    if (found.count == 0 && r->view_count > 0 && r->views[0]->has_errors &&
        token_of(r->text, index).kind == TD_TOKEN_NAME) {
        symbol guessed = guess_symbol(r, index);
        if (guessed.view)
            ARRAY_PUSH(r->memory, &found, guessed);
    }
    return found;
}

/* ---- From symbols to their uses ---- */

/* From the operator of a look-up, or from the keyword of a def, on to the name. */
static place narrow_to_name(place where, const td_reference *met)
{
    file_text *in = where.file->text;
    size_t index = token_before(in, where.at.begin + 1) + 1;
    if (met->role != TD_BY_STRING)
        return (place){ where.file, token_content(in, index) };
    size_t opener = token_after_group(in, index);
    if (token_is(in, opener + 2, ")") && text_is(in, token_content(in, opener + 1), met->name))
        where.at = token_content(in, opener + 1);
    return where;
}

static bool is_same_place(place a, place b)
{
    return a.file == b.file && a.at.begin == b.at.begin;
}

use_list uses_of(pool *memory, const symbol_list *wanted)
{
    use_list found = { 0 };
    key_index names = { 0 };
    symbol first = wanted->items[0];
    for (size_t i = 0; i < wanted->count; i++)
        key_index_add_name(memory, &names, wanted->items[i].name);

    for (size_t i = 0; i < td_reference_count(first.view->td); i++) {
        if (key_index_find_name(&names, td_reference_name(first.view->td, i)) == KEY_ABSENT)
            continue;
        td_reference met = td_reference_at(first.view->td, i);
        if (met.kind != first.kind ||
            (!is_global(met.kind) &&
             !is_same_place(symbol_of_reference(first.view, &met).definition, first.definition)))
            continue;
        place where = place_at(first.view, met.place.location);
        if (!where.file)
            continue;
        if (met.role == TD_BY_STRING || text_is(where.file->text, where.at, "def"))
            where = narrow_to_name(where, &met);
        ARRAY_PUSH(memory, &found, (use){ where, met.name, met.role });
    }
    return found;
}
