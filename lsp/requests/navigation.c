/* Definitions, references, implementations and links. */
#include "lsp/requests/symbols.h"

enum { MAX_LOCATIONS = 10000 };

/* Locations, each once. */
typedef struct places {
    const request *r;
    json_t *found;
    key_index seen;
} places;

static void add_place(places *to, place where)
{
    json_t *location =
        json_array_size(to->found) < MAX_LOCATIONS ? location_json(to->r, where) : NULL;
    if (!location)
        return;
    const char *key = pool_printf(
        to->r->memory, "%" JSON_INTEGER_FORMAT ":%" JSON_INTEGER_FORMAT ":%s",
        json_integer_value(member(location, "range.start.line")),
        json_integer_value(member(location, "range.start.character")), where.file->path);
    if (key_index_add_name(to->r->memory, &to->seen, key) == json_array_size(to->found))
        json_array_append(to->found, location);
    json_decref(location);
}

/* The name of the statement that has the location, or its keyword if it has no name. */
static void add_statement(places *to, const snapshot *view, td_location location)
{
    place where = place_at(view, location);
    const item *statement = item_at_place(where);
    if (statement) {
        span name = statement->name;
        if (name.begin == name.end)
            name = (span){ statement->whole.begin, statement->whole.begin + 1 };
        where.at = span_of_tokens(where.file->text, name);
    }
    add_place(to, where);
}

/* The name of a def that a `defm` made is put together from several statements. */
static void add_definition(places *to, symbol wanted)
{
    const td_context *td = wanted.view->td;
    const td_record *def = wanted.kind == TD_NAMES_DEF ? td_find_def(td, wanted.name) : NULL;
    if (!def) {
        add_place(to, wanted.definition);
        return;
    }
    add_statement(to, wanted.view, td_record_location(def, 0));
    td_multiclass_step step;
    for (size_t i = 0; (step = td_record_multiclass(def, i)).multiclass; i++)
        if (step.is_defm)
            add_statement(to, wanted.view, step.location);
}

json_t *answer_definition(request *r)
{
    symbol_list meant = symbols_at(r, token_at(r->text, r->offset));
    places all = { .r = r, .found = json_array() };
    for (size_t i = 0; i < meant.count; i++)
        add_definition(&all, meant.items[i]);
    return all.found;
}

/* Calls `add` for each use in each of the request's evaluations. */
static json_t *collect_uses(request *r, void add(places *to, const snapshot *view, use found))
{
    symbol_list meant = symbols_at(r, token_at(r->text, r->offset));
    places all = { .r = r, .found = json_array() };
    for (size_t view = 0; view < r->view_count; view++) {
        symbol_list same = { 0 };
        for (size_t i = 0; i < meant.count; i++) {
            symbol moved = symbol_in_view(meant.items[i], r->views[view]);
            if (moved.view)
                ARRAY_PUSH(r->memory, &same, moved);
        }
        use_list uses = same.count > 0 ? uses_of(r->memory, &same) : (use_list){ 0 };
        for (size_t i = 0; i < uses.count; i++)
            add(&all, r->views[view], uses.items[i]);
    }
    return all.found;
}

static void add_reference(places *to, const snapshot *view, use found)
{
    (void)view;
    if (found.role != TD_DEFINES ||
        json_is_true(member(to->r->params, "context.includeDeclaration")))
        add_place(to, found.where);
}

json_t *answer_references(request *r)
{
    return collect_uses(r, add_reference);
}

/* What instantiates a multiclass, or sets a field. */
static void add_implementing_use(places *to, const snapshot *view, use found)
{
    (void)view;
    if (found.role == TD_AS_PARENT || found.role == TD_AS_INSTANCE ||
        found.role == TD_AS_LET_TARGET)
        add_place(to, found.where);
}

static void add_derived(places *to, const snapshot *view, td_record_span records, const char *name)
{
    class_test test = { .name = name };
    key_index seen = { 0 };
    for (size_t i = 0; i < records.count; i++) {
        if (td_record_is_helper(records.items[i]) || !passes_class_test(&test, records.items[i]))
            continue;
        td_location at = td_record_location(records.items[i], 0);
        const char *start = at.line_text + at.column;
        size_t known = seen.count;
        if (key_index_add(to->r->memory, &seen, &start, sizeof start) == known)
            add_statement(to, view, at);
    }
}

json_t *answer_implementation(request *r)
{
    symbol_list meant = symbols_at(r, token_at(r->text, r->offset));
    if (meant.count == 0 || meant.items[0].kind != TD_NAMES_CLASS)
        return collect_uses(r, add_implementing_use);
    places all = { .r = r, .found = json_array() };
    for (size_t i = 0; i < r->view_count; i++) {
        add_derived(&all, r->views[i], td_classes(r->views[i]->td), meant.items[0].name);
        add_derived(&all, r->views[i], td_defs_by_serial(r->views[i]->td), meant.items[0].name);
    }
    return all.found;
}

json_t *answer_links(request *r)
{
    json_t *links = json_array();
    for (size_t i = 0; i < token_count(r->text); i++) {
        symbol file =
            token_is(r->text, i, "include") ? symbol_mentioned_at(r, i + 1) : (symbol){ 0 };
        if (!file.definition.file || file.kind != TD_NAMES_FILE)
            continue;
        json_t *range = range_json(r->text, token_of(r->text, i + 1).at, r->peer->unit);
        json_t *target = string_json(r->memory, uri_for(r, file.definition.file->path));
        json_array_append_new(links, json_pack("{s:o, s:o}", "range", range, "target", target));
    }
    return links;
}
