/* Going on after a syntax error. The broken statement is skipped to its end, as far as that can be
 * told, and a TD_STMT_BROKEN takes its place. That lists the names which it would have defined, so
 * that their uses are not reported as well. */
#include "syntax/recovery.h"

/* What the tokens of a broken statement have shown so far. */
typedef struct wreck {
    td_parser *p;
    td_surroundings where;
    int first, previous; /* tokens; 0 before there is any */
    td_symbol *previous_name;
    size_t depth;   /* of braces */
    int naming;     /* the keyword whose name is being read, or 0 */
    td_expr *names; /* a ring */
} wreck;

static bool starts_item(int token)
{
    return token == T_LET || token == T_DEFVAR || token == T_ASSERT || token == T_DUMP ||
           token == T_FIELD || token == T_BIT || token == T_BITS || token == T_INT ||
           token == T_STRING || token == T_CODE || token == T_LIST || token == T_DAG;
}

/* Whether it starts a statement that no record's body may hold. */
static bool leaves_body(int token)
{
    return token == T_CLASS || token == T_MULTICLASS || token == T_DEF || token == T_DEFM ||
           token == T_DEFSET || token == T_DEFTYPE || token == T_FOREACH || token == T_IF;
}

static bool starts_statement(int token)
{
    return leaves_body(token) || token == T_LET || token == T_DEFVAR || token == T_ASSERT ||
           token == T_DUMP;
}

/* Whether the statement that it starts has others inside. */
static bool holds_statements(int token)
{
    return token == T_MULTICLASS || token == T_DEFSET || token == T_FOREACH || token == T_IF ||
           token == T_LET;
}

bool td_starts_afresh(const td_parser *p, int token, td_loc loc)
{
    if (!starts_statement(token) && !starts_item(token))
        return false;
    const td_source *source = td_source_at(&p->syntax->sources, loc);
    const char *before = source->text + (loc.begin - source->base);
    while (before > source->text && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    return before == source->text || before[-1] == '\n';
}

/* ---- The names that are lost ---- */

/* See TD_STMT_BROKEN for the two kinds. */
static void add_name(wreck *w, td_expr_kind kind, td_symbol *name)
{
    w->names = td_add_expr(w->names, TD_EXPR(w->p, kind, TD_NOWHERE, .symbol = name));
}

/* A field's name comes before its `=` or `;`. Any other follows its keyword, perhaps in parts. */
static void note_names(wreck *w, int token)
{
    td_symbol *name = w->previous_name;
    if (name && (w->where == TD_IN_BODY ? token == '=' || token == ';' : w->naming != 0)) {
        bool is_part = w->naming == T_DEFM || (w->naming == T_DEF && token == '#');
        add_name(w, is_part ? TD_EXPR_STRING : TD_EXPR_NAME, name);
    }
    bool has_name = name && (w->naming != T_DEFSET || token == '='); /* a defset's type is first */
    if (token == T_DEFVAR || (leaves_body(token) && token != T_FOREACH && token != T_IF))
        w->naming = token;
    else if (has_name || token == ':' || token == ';' || token == '{')
        w->naming = 0;
}

static void add_token(wreck *w, int token, td_symbol *name)
{
    note_names(w, token);
    if (token == '{')
        w->depth++;
    else if (token == '}' && w->depth > 0)
        w->depth--;
    if (!w->first)
        w->first = token;
    w->previous = token;
    w->previous_name = name;
}

/* The grammar has thrown away what it had read of the statement, so that is scanned again. */
static bool add_old_token(const td_token *old, void *argument)
{
    wreck *w = argument;
    if (old->kind == TD_TOKEN_NAME || old->kind == TD_TOKEN_KEYWORD) {
        td_symbol *word = td_symbol_of(w->p->syntax, old->text, old->length);
        add_token(w, word->keyword ? word->keyword : NAME, word->keyword ? NULL : word);
    } else if (old->kind == TD_TOKEN_STRING && old->length >= 2) {
        add_token(w, STRING, td_symbol_of(w->p->syntax, old->text + 1, old->length - 2));
    } else {
        add_token(w, old->kind == TD_TOKEN_SIGN ? *old->text : NUMBER, NULL);
    }
    return true;
}

static void add_old_tokens(wreck *w, td_loc range)
{
    const td_source *source = td_source_at(&w->p->syntax->sources, range);
    if (!source || range.end < range.begin || range.end > source->base + source->length)
        return; /* it spans an include */
    size_t length = range.end - range.begin;
    char *room = td_arena_alloc(w->p->receiver->arena, length + TD_TOKEN_ROOM);
    td_each_token(source->text + (range.begin - source->base), length, room, add_old_token, w);
}

/* ---- Finding the end ---- */

static bool ends_before(const wreck *w, int token, td_loc loc)
{
    if (token == '}' && w->depth == 0 && w->where != TD_AT_TOP_LEVEL)
        return w->first != 0;
    if (w->where == TD_IN_BODY) {
        bool is_afresh = td_starts_afresh(w->p, token, loc);
        return (is_afresh && leaves_body(token)) || (w->first && (w->previous == ';' || is_afresh));
    }
    if (!w->first || token == T_ELSE)
        return false;
    if (w->depth == 0 && (w->previous == ';' || (w->previous == '}' && starts_statement(token))))
        return true;
    bool is_possible = w->depth == 0 ? starts_statement(token) : leaves_body(token);
    return !holds_statements(w->first) && is_possible && td_starts_afresh(w->p, token, loc);
}

td_statement *td_recover(td_parser *p, td_surroundings where, uint32_t begin, int *token,
                         TD_YYSTYPE *value, td_loc *loc)
{
    if (p->is_query)
        return NULL;
    wreck w = { .p = p, .where = where };
    add_old_tokens(&w, (td_loc){ begin, *token == TD_YYEMPTY ? loc->end : loc->begin });

    p->is_skipping = true;
    if (*token == TD_YYEMPTY)
        *token = td_yylex(value, loc, p);
    while (*token != TD_YYEOF && !ends_before(&w, *token, *loc)) {
        add_token(&w, *token, *token == NAME || *token == STRING ? value->NAME : NULL);
        p->is_skipping = *token != ';' || (w.depth > 0 && where != TD_IN_BODY);
        *token = td_yylex(value, loc, p);
        if (*token == TD_YYerror && !p->is_skipping)
            break; /* the next statement starts with a fault of its own */
    }
    p->is_skipping = false;
    if (*token == TD_YYEOF)
        return NULL;
    note_names(&w, ';');

    if (where == TD_IN_BODY && leaves_body(*token) && td_starts_afresh(p, *token, *loc)) {
        p->held_token = *token; /* the body was never closed, so close it first */
        p->held_loc = *loc;
        *token = '}';
    }
    td_loc whole = { begin, p->previous_end };
    return TD_STATEMENT(p, TD_STMT_BROKEN, whole, .value = td_open_exprs(w.names));
}
