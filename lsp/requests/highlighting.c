/* Semantic tokens. Text that a conditional left out counts as a comment, which editors dim. */
#include "lsp/requests/symbols.h"

enum { MAX_TOKENS = 500000 };

typedef enum colour {
    COLOUR_NONE,
    COLOUR_CLASS,
    COLOUR_MULTICLASS,
    COLOUR_DEF,
    COLOUR_FIELD,
    COLOUR_ARGUMENT,
    COLOUR_VARIABLE,
    COLOUR_TYPE,
    COLOUR_KEYWORD,
    COLOUR_OPERATOR,
    COLOUR_NUMBER,
    COLOUR_STRING,
    COLOUR_DIRECTIVE,
    COLOUR_SKIPPED,
    COLOURS
} colour;

json_t *semantic_token_legend(void)
{
    static const char *const names[COLOURS] = {
        [COLOUR_CLASS] = "class",        [COLOUR_MULTICLASS] = "function",
        [COLOUR_DEF] = "enumMember",     [COLOUR_FIELD] = "property",
        [COLOUR_ARGUMENT] = "parameter", [COLOUR_VARIABLE] = "variable",
        [COLOUR_TYPE] = "type",          [COLOUR_KEYWORD] = "keyword",
        [COLOUR_OPERATOR] = "operator",  [COLOUR_NUMBER] = "number",
        [COLOUR_STRING] = "string",      [COLOUR_DIRECTIVE] = "macro",
        [COLOUR_SKIPPED] = "comment",
    };
    json_t *types = json_array();
    for (colour each = COLOUR_CLASS; each < COLOURS; each++)
        json_array_append_new(types, json_pack("s", names[each]));
    return json_pack("{s:o, s:[s]}", "tokenTypes", types, "tokenModifiers", "declaration");
}

typedef struct painter {
    const request *r;
    json_t *data;
    position last;
} painter;

/* The part lies in one line. */
static void paint(painter *p, span part, colour chosen, bool is_declaration)
{
    if (chosen == COLOUR_NONE || part.begin == part.end)
        return;
    position start = text_position(p->r->text, part.begin, p->r->peer->unit);
    position end = text_position(p->r->text, part.end, p->r->peer->unit);
    size_t numbers[] = { start.line - p->last.line,
                         start.character - (start.line == p->last.line ? p->last.character : 0),
                         end.character - start.character, chosen - COLOUR_CLASS, is_declaration };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_array_append_new(p->data, json_integer((json_int_t)numbers[i]));
    p->last = start;
}

static colour colour_of_name(const request *r, size_t index, const item *named)
{
    static const colour of_symbol[TD_NAMES_FILE + 1] = {
        [TD_NAMES_CLASS] = COLOUR_CLASS,       [TD_NAMES_MULTICLASS] = COLOUR_MULTICLASS,
        [TD_NAMES_DEF] = COLOUR_DEF,           [TD_NAMES_FIELD] = COLOUR_FIELD,
        [TD_NAMES_ARGUMENT] = COLOUR_ARGUMENT, [TD_NAMES_DEFVAR] = COLOUR_VARIABLE,
        [TD_NAMES_DEFSET] = COLOUR_VARIABLE,   [TD_NAMES_ITERATOR] = COLOUR_VARIABLE,
        [TD_NAMES_TYPE] = COLOUR_TYPE,
    };
    static const colour of_item[] = {
        [ITEM_CLASS] = COLOUR_CLASS,     [ITEM_MULTICLASS] = COLOUR_MULTICLASS,
        [ITEM_DEF] = COLOUR_DEF,         [ITEM_DEFM] = COLOUR_DEF,
        [ITEM_DEFSET] = COLOUR_VARIABLE, [ITEM_DEFTYPE] = COLOUR_TYPE,
        [ITEM_DEFVAR] = COLOUR_VARIABLE, [ITEM_FOREACH] = COLOUR_VARIABLE,
        [ITEM_FIELD] = COLOUR_FIELD,     [ITEM_ARGUMENT] = COLOUR_ARGUMENT,
    };
    symbol meant = symbol_mentioned_at(r, index);
    if (meant.view)
        return of_symbol[meant.kind];
    return named ? of_item[named->kind] : COLOUR_NONE;
}

static void paint_token(painter *p, size_t index)
{
    static const colour of_token[TD_TOKEN_INVALID + 1] = {
        [TD_TOKEN_KEYWORD] = COLOUR_KEYWORD,   [TD_TOKEN_TAG] = COLOUR_VARIABLE,
        [TD_TOKEN_OPERATOR] = COLOUR_OPERATOR, [TD_TOKEN_NUMBER] = COLOUR_NUMBER,
        [TD_TOKEN_STRING] = COLOUR_STRING,     [TD_TOKEN_DIRECTIVE] = COLOUR_DIRECTIVE,
    };
    file_text *in = p->r->text;
    token next = token_of(in, index);
    if (next.kind == TD_TOKEN_NAME) {
        const item *named = item_named_at(in, index);
        paint(p, next.at, colour_of_name(p->r, index, named), named != NULL);
    } else if (text_line_of(in, next.at.begin) == text_line_of(in, next.at.end)) {
        paint(p, next.at, of_token[next.kind], false);
    }
}

json_t *answer_semantic_tokens(request *r)
{
    const source *file = r->view_count ? snapshot_source(r->views[0], r->document->path) : NULL;
    const bool *is_skipped =
        file && file->text == r->text ? skipped_lines(r->memory, r->views[0], file) : NULL;
    painter p = { .r = r, .data = json_array() };
    size_t next = 0;
    for (size_t line = 0; line < text_line_count(r->text) && next < MAX_TOKENS; line++) {
        span whole = text_line(r->text, line);
        bool is_dimmed = is_skipped && is_skipped[line];
        if (is_dimmed)
            paint(&p, whole, COLOUR_SKIPPED, false);
        for (; token_of(r->text, next).at.begin < whole.end && next < MAX_TOKENS; next++)
            if (!is_dimmed)
                paint_token(&p, next);
    }
    return json_pack("{s:o}", "data", p.data);
}
