#include "syntax/lookahead.h"

#include <stdlib.h>

typedef struct search {
    const char *keyword, *name;
    td_token previous, before_that;
    size_t depth;    /* of the braces that have opened since the use */
    bool is_in_body; /* the braces around the use, if there are any, are still open */
    const char *found;
} search;

static bool wants(const search *s, const char *keyword)
{
    return strncmp(s->keyword, keyword, strlen(keyword)) == 0;
}

/* Whether the previous token, which is the name, is being defined. `next` follows it. */
static bool is_definition(const search *s, const td_token *next)
{
    const td_token *before = &s->before_that;
    if (wants(s, "multiclass"))
        return td_token_is(before, "multiclass");
    if (wants(s, "class"))
        return td_token_is(before, "class") || td_token_is(before, "deftype");
    if (td_token_is(before, "def"))
        return s->depth == 0 && !td_token_is(next, "#");
    if (s->depth > 0 || !(td_token_is(next, "=") || td_token_is(next, ";")))
        return false;
    if (td_token_is(before, "defvar"))
        return true;
    bool follows_type = before->kind == TD_TOKEN_NAME || td_token_is(before, ">") ||
                        td_token_is(before, "bit") || td_token_is(before, "int") ||
                        td_token_is(before, "string") || td_token_is(before, "code") ||
                        td_token_is(before, "dag");
    return follows_type && s->is_in_body;
}

static bool visit(const td_token *token, void *argument)
{
    search *s = argument;
    if (td_token_is(&s->previous, s->name) && is_definition(s, token)) {
        s->found = s->previous.text;
        return false;
    }
    if (td_token_is(token, "{"))
        s->depth++;
    else if (td_token_is(token, "}") && s->depth > 0)
        s->depth--;
    else if (td_token_is(token, "}"))
        s->is_in_body = false;
    s->before_that = s->previous;
    s->previous = *token;
    return true;
}

static td_loc find_in(const td_source *source, uint32_t from, const char *wanted, bool holds_use)
{
    const td_token none = { .kind = TD_TOKEN_INVALID, .text = "" };
    search s = { wanted, strchr(wanted, ' ') + 1, none, none, .is_in_body = holds_use };
    const char *text = source->text + (from - source->base);
    size_t length = source->length - (from - source->base);
    char *room = strstr(text, s.name) ? malloc(length + TD_TOKEN_ROOM) : NULL;
    if (room)
        td_each_token(text, length, room, visit, &s);
    free(room);
    if (!s.found)
        return TD_NOWHERE;
    uint32_t begin = from + (uint32_t)(s.found - text);
    return (td_loc){ begin, begin + (uint32_t)strlen(s.name) };
}

td_loc td_find_later(const td_sources *sources, td_loc use, const char *wanted)
{
    const td_source *own = td_source_at(sources, use);
    td_loc found = TD_NOWHERE;
    /* The rest of the file and of those that include it, then the files that were read later. */
    for (const td_source *source = own; source && !found.begin;) {
        found = find_in(source, use.begin, wanted, source == own);
        use = source->include;
        source = td_source_at(sources, use);
    }
    for (size_t i = own ? own->number + 1 : SIZE_MAX; i < sources->all.count && !found.begin; i++)
        found = find_in(sources->all.items[i], sources->all.items[i]->base, wanted, false);
    return found;
}
