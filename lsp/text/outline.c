#include "lsp/text/outline.h"

static const char *const keywords[] = {
    [ITEM_CLASS] = "class",   [ITEM_MULTICLASS] = "multiclass", [ITEM_DEF] = "def",
    [ITEM_DEFM] = "defm",     [ITEM_DEFSET] = "defset",         [ITEM_DEFTYPE] = "deftype",
    [ITEM_DEFVAR] = "defvar", [ITEM_FOREACH] = "foreach",       [ITEM_LET] = "let",
};

bool item_is_record(const item *which)
{
    return which && (which->kind == ITEM_CLASS || which->kind == ITEM_DEF);
}

/* ---- Reading one item ---- */

/* The first of the `stops` at the level of `from`, or else where the statement breaks off. */
static size_t find_stop(file_text *in, size_t from, const char *stops)
{
    size_t i = from;
    while (i < token_count(in) && !token_is_among(in, i, stops) &&
           !token_is_among(in, i, " ; } ") && !token_starts_statement(in, i))
        i = token_after_group(in, i);
    return i;
}

/* The token after a statement whose head ends at `stop`. An open body runs to the end. */
static size_t end_of_body(file_text *in, size_t stop)
{
    if (!token_is(in, stop, "{"))
        return token_is(in, stop, ";") ? stop + 1 : stop;
    return token_of(in, stop).closer == NONE ? token_count(in) : token_after_group(in, stop);
}

/* After `in` comes a block or one statement, which may itself have an `in`. */
static size_t end_of_scope(file_text *in, size_t stop)
{
    while (token_is_among(in, stop, " in then ") && !token_is(in, stop + 1, "{")) {
        bool has_scope = token_is_among(in, stop + 1, " let foreach if ");
        bool has_body = token_is_among(in, stop + 1, " class multiclass def defset ");
        stop = find_stop(in, stop + 2, has_scope ? " in then " : has_body ? " { " : " ; ");
    }
    size_t end = end_of_body(in, token_is_among(in, stop, " in then ") ? stop + 1 : stop);
    return TD_MIN(end, token_count(in));
}

static item read_statement(file_text *in, size_t first, item_kind kind)
{
    bool has_scope = kind == ITEM_LET || kind == ITEM_FOREACH;
    bool has_value = kind == ITEM_DEFVAR || kind == ITEM_DEFTYPE;
    item read = { .kind = kind, .whole.begin = first, .colon = NONE };
    read.head_end = find_stop(in, first + 1, has_scope ? " in " : has_value ? " ; " : " { ");
    read.whole.end = has_scope ? end_of_scope(in, read.head_end) : end_of_body(in, read.head_end);

    size_t colon = find_stop(in, first + 1, " : { ");
    if (kind <= ITEM_DEFM && token_is(in, colon, ":"))
        read.colon = colon;
    size_t name = kind == ITEM_DEFSET ? find_stop(in, first + 1, " = { ") - 1 : first + 1;
    if (kind == ITEM_DEF || kind == ITEM_DEFM)
        read.name = (span){ name, colon };
    else if (kind != ITEM_LET && token_of(in, name).kind == TD_TOKEN_NAME)
        read.name = (span){ name, name + 1 };
    return read;
}

/* A name that follows a type, directly in a record's body or in a list of arguments. */
static bool read_declaration(file_text *in, size_t name, const item *outer, item *read)
{
    size_t bracket = token_of(in, name).opener, type = name - 1;
    if (!outer || bracket == NONE)
        return false;
    bool is_field = item_is_record(outer) && bracket == outer->head_end;
    bool is_argument = outer->kind <= ITEM_MULTICLASS && bracket == outer->whole.begin + 2 &&
                       token_is(in, bracket, "<");
    if (!is_field && !is_argument)
        return false;
    if (token_is(in, type, ">"))
        type = token_of(in, type).opener - 1;
    if (token_of(in, type).kind != TD_TOKEN_NAME &&
        !token_is_among(in, type, " bit bits code dag int list string "))
        return false;
    if (type <= bracket || !token_is_among(in, type - 1, " { ; < , field "))
        return false;
    size_t stop = find_stop(in, name, is_field ? " ; " : " , > ");
    *read = (item){ .kind = is_field ? ITEM_FIELD : ITEM_ARGUMENT,
                    .whole = { type, stop },
                    .name = { name, name + 1 },
                    .colon = NONE,
                    .head_end = stop };
    return true;
}

static bool read_item(file_text *in, size_t index, const item *outer, item *read)
{
    td_token_kind token_kind = token_of(in, index).kind;
    if (token_kind == TD_TOKEN_NAME)
        return read_declaration(in, index, outer, read);
    for (item_kind kind = 0; token_kind == TD_TOKEN_KEYWORD && kind < COUNT_OF(keywords); kind++) {
        if (token_is(in, index, keywords[kind]) && !(kind == ITEM_LET && item_is_record(outer))) {
            *read = read_statement(in, index, kind);
            return true;
        }
    }
    return false;
}

/* ---- The whole text ---- */

const outline_list *outline_of(file_text *in)
{
    if (in->outline)
        return in->outline;
    outline_list *found = POOL_NEW(&in->memory, outline_list);
    ARRAY(item *) open = { 0 };
    for (size_t i = 0; i < token_count(in); i++) {
        while (open.count > 0 && TD_LAST(open)->whole.end <= i)
            open.count--;
        item read;
        if (!read_item(in, i, open.count > 0 ? TD_LAST(open) : NULL, &read))
            continue;
        /* A body cannot hold such a statement, so it lacks its closing brace. */
        bool is_body_item = read.kind == ITEM_DEFVAR || read.kind >= ITEM_FIELD;
        if (!is_body_item && open.count > 0 && item_is_record(TD_LAST(open)))
            open.items[--open.count]->whole.end = i;

        item *added = POOL_NEW(&in->memory, item);
        *added = read;
        added->outer = open.count > 0 ? TD_LAST(open) : NULL;
        ARRAY_PUSH(&in->memory, &found->all, added);
        ARRAY_PUSH(&in->memory, &open, added);
    }
    in->outline = found;
    return found;
}

const item *item_around(file_text *in, size_t index)
{
    const outline_list *items = outline_of(in);
    size_t low = 0;
    for (size_t high = items->all.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (items->all.items[middle]->whole.begin <= index)
            low = middle + 1;
        else
            high = middle;
    }
    const item *found = low > 0 ? items->all.items[low - 1] : NULL;
    while (found && found->whole.end <= index)
        found = found->outer;
    return found;
}

const item *item_named_at(file_text *in, size_t index)
{
    const item *found = item_around(in, index);
    return found && found->name.begin <= index && index < found->name.end ? found : NULL;
}

index_list item_parents(pool *memory, file_text *in, const item *child)
{
    index_list parents = { 0 };
    for (size_t i = child->colon; i < child->head_end; i = token_after_group(in, i))
        if (token_is_among(in, i, " : , ") && token_of(in, i + 1).kind == TD_TOKEN_NAME)
            ARRAY_PUSH(memory, &parents, i + 1);
    return parents;
}

span item_heading(file_text *in, const item *which)
{
    span head = span_of_tokens(in, (span){ which->whole.begin, which->head_end });
    size_t line = text_line_of(in, head.begin);
    size_t before = which->whole.begin;
    size_t first_free = before > 0 ? text_line_of(in, token_of(in, before - 1).at.end) + 1 : 0;
    for (; line > first_free; line--) {
        span above = text_line(in, line - 1);
        above.begin += strspn(in->bytes + above.begin, " \t");
        if (above.begin == above.end)
            break;
        head.begin = above.begin;
    }
    return head;
}
