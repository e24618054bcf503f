/* The symbols of a document and of the workspace, and folding. */
#include "backends/explain/source_text.h"
#include "lsp/requests/symbols.h"

enum { MAX_WORKSPACE_SYMBOLS = 1000, MAX_SYMBOL_DEPTH = 32 };

/* As the protocol numbers them. */
typedef enum symbol_kind {
    SYMBOL_NONE = 0,
    SYMBOL_CLASS = 5,
    SYMBOL_FIELD = 8,
    SYMBOL_FUNCTION = 12,
    SYMBOL_VARIABLE = 13,
    SYMBOL_ARRAY = 18,
    SYMBOL_STRUCT = 23,
    SYMBOL_TYPE = 26
} symbol_kind;

/* ---- A document's symbols ---- */

static const symbol_kind item_symbols[ITEM_ARGUMENT + 1] = {
    [ITEM_CLASS] = SYMBOL_CLASS,     [ITEM_MULTICLASS] = SYMBOL_FUNCTION,
    [ITEM_DEF] = SYMBOL_STRUCT,      [ITEM_DEFM] = SYMBOL_STRUCT,
    [ITEM_DEFSET] = SYMBOL_ARRAY,    [ITEM_DEFTYPE] = SYMBOL_TYPE,
    [ITEM_DEFVAR] = SYMBOL_VARIABLE, [ITEM_FIELD] = SYMBOL_FIELD,
};

static json_t *tokens_json(const request *r, span tokens)
{
    span part = span_of_tokens(r->text, tokens);
    buffer line = { 0 };
    buffer_source_line(&line, r->text->bytes + part.begin, part.end - part.begin);
    return string_json(r->memory, buffer_finish(&line, r->memory));
}

static json_t *symbol_json(const request *r, const item *which, json_t *children)
{
    span whole = { which->whole.begin, TD_MAX(which->whole.end, which->name.end) };
    return json_pack("{s:o, s:o, s:i, s:o, s:o, s:o}", "name", tokens_json(r, which->name),
                     "detail", tokens_json(r, (span){ which->whole.begin, which->name.begin }),
                     "kind", item_symbols[which->kind], "range",
                     range_json(r->text, span_of_tokens(r->text, whole), r->peer->unit),
                     "selectionRange",
                     range_json(r->text, span_of_tokens(r->text, which->name), r->peer->unit),
                     "children", children);
}

json_t *answer_document_symbols(request *r)
{
    struct {
        size_t end;
        json_t *children;
    } open[MAX_SYMBOL_DEPTH] = { { NONE, json_array() } };
    size_t depth = 0;
    const outline_list *items = outline_of(r->text);
    for (size_t i = 0; i < items->all.count; i++) {
        const item *next = items->all.items[i];
        if (!item_symbols[next->kind] || next->name.begin == next->name.end ||
            (next->kind == ITEM_FIELD && next->outer->name.begin == next->outer->name.end))
            continue;
        while (open[depth].end <= next->whole.begin)
            depth--;
        json_t *children = json_array(), *added = symbol_json(r, next, children);
        if (json_array_append_new(open[depth].children, added) == 0 &&
            depth + 1 < MAX_SYMBOL_DEPTH) {
            depth++;
            open[depth].end = next->whole.end;
            open[depth].children = children;
        }
    }
    return open[0].children;
}

/* ---- The workspace's symbols ---- */

typedef struct search {
    request *r;
    const char *query;
    json_t *found;
    key_index seen;
} search;

static symbol_kind kind_in_workspace(const td_context *td, const td_reference *met)
{
    static const symbol_kind kinds[TD_NAMES_FILE + 1] = {
        [TD_NAMES_CLASS] = SYMBOL_CLASS,     [TD_NAMES_MULTICLASS] = SYMBOL_FUNCTION,
        [TD_NAMES_DEF] = SYMBOL_STRUCT,      [TD_NAMES_DEFSET] = SYMBOL_ARRAY,
        [TD_NAMES_DEFVAR] = SYMBOL_VARIABLE, [TD_NAMES_TYPE] = SYMBOL_TYPE,
    };
    bool is_local = met->kind == TD_NAMES_DEFVAR && !td_is_defined(td, TD_NEW_VARIABLE, met->name);
    return met->role == TD_DEFINES && !is_local ? kinds[met->kind] : SYMBOL_NONE;
}

static void search_view(search *s, const snapshot *view, bool exactly)
{
    pool *memory = s->r->memory;
    for (size_t i = 0; i < td_reference_count(view->td); i++) {
        const char *name = td_reference_name(view->td, i);
        if (s->seen.count == MAX_WORKSPACE_SYMBOLS ||
            (exactly ? strcmp(name, s->query) != 0 : !strcasestr(name, s->query)))
            continue;
        td_reference met = td_reference_at(view->td, i);
        symbol_kind kind = kind_in_workspace(view->td, &met);
        place where = kind ? place_at(view, met.place.location) : (place){ 0 };
        json_t *location = location_json(s->r, where);
        if (!where.file || !location)
            continue;
        const char *key = pool_printf(memory, "%d %s %s", kind, name, where.file->path);
        size_t known = s->seen.count;
        if (key_index_add_name(memory, &s->seen, key) == known)
            json_array_append_new(s->found,
                                  json_pack("{s:o, s:i, s:O}", "name", string_json(memory, name),
                                            "kind", kind, "location", location));
        json_decref(location);
    }
}

static void search_projects(search *s, bool exactly)
{
    request *r = s->r;
    for (const project *each = r->ws->projects; each; each = each->next) {
        document *first = r->ws->documents;
        while (first && first->project != each)
            first = first->next;
        if (!first)
            continue;
        request_focus(r, first);
        for (size_t i = 0; i < r->view_count; i++)
            search_view(s, r->views[i], exactly);
    }
}

/* An exact match comes first, so that the limit never cuts it off. */
json_t *answer_workspace_symbols(request *r)
{
    const char *query = json_string_value(member(r->params, "query"));
    if (!query)
        return refuse(r, ERROR_INVALID_PARAMS, "'query' is no string");
    search s = { .r = r, .query = query, .found = json_array() };
    search_projects(&s, true);
    search_projects(&s, false);
    return s.found;
}

/* ---- Folding ---- */

/* `kind` may be NULL. */
static void add_fold(json_t *folds, size_t first, size_t last, const char *kind)
{
    if (first < last)
        json_array_append_new(folds, json_pack("{s:I, s:I, s:s*}", "startLine", (json_int_t)first,
                                               "endLine", (json_int_t)last, "kind", kind));
}

/* Between two tokens there is only space and comments. Each paragraph of those folds. */
static void fold_comments(json_t *folds, file_text *in, size_t next)
{
    size_t line = next > 0 ? text_line_of(in, token_of(in, next - 1).at.end) + 1 : 0;
    size_t end = next < token_count(in) ? text_line_of(in, token_of(in, next).at.begin)
                                        : text_line_count(in);
    for (size_t first = line; line <= end; line++) {
        span whole = text_line(in, line);
        if (line < end && whole.begin + strspn(in->bytes + whole.begin, " \t") < whole.end)
            continue;
        if (line > first)
            add_fold(folds, first, line - 1, "comment");
        first = line + 1;
    }
}

/* The line that closes a fold stays in sight. */
json_t *answer_folding(request *r)
{
    file_text *in = r->text;
    json_t *folds = json_array();
    index_list regions = { 0 };
    for (size_t i = 0; i < token_count(in); i++) {
        fold_comments(folds, in, i);
        token next = token_of(in, i);
        size_t line = text_line_of(in, next.at.begin);
        size_t end = next.closer == NONE ? next.at.end : token_of(in, next.closer).at.end;
        if (text_line_of(in, end) > line)
            add_fold(folds, line, text_line_of(in, end) - 1, NULL);
        if (next.kind != TD_TOKEN_DIRECTIVE || token_is(in, i, "#define"))
            continue;
        if (token_is_among(in, i, " #else #endif ") && regions.count > 0 && line > 0)
            add_fold(folds, regions.items[--regions.count], line - 1, "region");
        if (!token_is(in, i, "#endif"))
            ARRAY_PUSH(r->memory, &regions, line);
    }
    fold_comments(folds, in, token_count(in));
    return folds;
}
