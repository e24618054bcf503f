#include "lsp/text/tokens.h"

#include "backends/explain/source_text.h"
#include "backends/support/budget.h"

static const char statement_words[] =
    " assert class def defm defset deftype defvar dump foreach if include let multiclass ";

static bool is_among(const file_text *in, span word, const char *words)
{
    size_t length = word.end - word.begin;
    for (const char *gap = words; gap[1]; gap = strchr(gap + 1, ' '))
        if (gap[1] == in->bytes[word.begin] && strcspn(gap + 1, " ") == length &&
            memcmp(gap + 1, in->bytes + word.begin, length) == 0)
            return true;
    return false;
}

/* ---- Scanning ---- */

typedef struct scan {
    file_text *in;
    token_list *found;
    size_t open; /* the innermost bracket */
} scan;

static char open_bracket(const scan *s)
{
    if (s->open == NONE)
        return '\0';
    return s->in->bytes[s->found->all.items[s->open].at.begin];
}

static void leave_bracket(scan *s)
{
    s->open = s->found->all.items[s->open].opener;
}

static bool add_token(const td_token *scanned, void *user)
{
    static const char openers[] = "([{<", closers[] = ")]}>";
    scan *s = user;
    size_t begin = (size_t)(scanned->text - s->in->bytes), index = s->found->all.count;
    span at = { begin, begin + scanned->length };
    int sign = scanned->kind == TD_TOKEN_SIGN && *scanned->text ? *scanned->text : ' ';

    if (sign == ';' || sign == '}' ||
        (scanned->kind == TD_TOKEN_KEYWORD && is_among(s->in, at, statement_words)))
        while (s->open != NONE && open_bracket(s) != '{')
            leave_bracket(s);
    ARRAY_PUSH(&s->in->memory, &s->found->all, (token){ scanned->kind, at, s->open, NONE });

    const char *closer = strchr(closers, sign);
    if (strchr(openers, sign)) {
        s->open = index;
    } else if (closer && open_bracket(s) == openers[closer - closers]) {
        s->found->all.items[s->open].closer = index;
        leave_bracket(s);
    }
    return true;
}

static const token_list *tokens_of(file_text *in)
{
    if (!in->tokens) {
        scan s = { in, POOL_NEW(&in->memory, token_list), NONE };
        each_token(in->bytes + in->mark, in->length - in->mark, add_token, &s);
        in->tokens = s.found;
    }
    return in->tokens;
}

/* ---- One token ---- */

static bool keep_token(const td_token *first, void *user)
{
    *(td_token *)user = *first;
    return false;
}

td_token leading_token(const char *bytes, size_t length)
{
    td_token first = { 0 };
    each_token(bytes, length, keep_token, &first);
    return first.text == bytes ? first : (td_token){ TD_TOKEN_INVALID, bytes, 0 };
}

size_t token_count(file_text *in)
{
    return tokens_of(in)->all.count;
}

token token_of(file_text *in, size_t index)
{
    budget_spend(1);
    if (index < token_count(in))
        return in->tokens->all.items[index];
    return (token){ TD_TOKEN_INVALID, { in->length, in->length }, NONE, NONE };
}

bool token_is(file_text *in, size_t index, const char *wanted)
{
    return text_is(in, token_of(in, index).at, wanted);
}

bool token_is_among(file_text *in, size_t index, const char *words)
{
    return is_among(in, token_of(in, index).at, words);
}

bool token_starts_statement(file_text *in, size_t index)
{
    return token_of(in, index).kind == TD_TOKEN_KEYWORD &&
           token_is_among(in, index, statement_words);
}

span token_content(file_text *in, size_t index)
{
    token whole = token_of(in, index);
    bool is_quoted = whole.kind == TD_TOKEN_STRING && in->bytes[whole.at.begin] == '"';
    return is_quoted ? (span){ whole.at.begin + 1, whole.at.end - 1 } : whole.at;
}

span span_of_tokens(file_text *in, span tokens)
{
    return (span){ token_of(in, tokens.begin).at.begin, token_of(in, tokens.end - 1).at.end };
}

/* ---- Finding tokens ---- */

size_t token_before(file_text *in, size_t offset)
{
    size_t low = 0;
    for (size_t high = token_count(in); low < high;) {
        size_t middle = low + (high - low) / 2;
        if (token_of(in, middle).at.begin < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? low - 1 : NONE;
}

size_t token_at(file_text *in, size_t offset)
{
    size_t index = token_before(in, offset + 1);
    if (index == NONE || token_of(in, index).at.end < offset)
        return NONE;
    token previous = token_of(in, index - 1);
    bool ends_word = index > 0 && previous.at.end == offset && previous.kind != TD_TOKEN_SIGN;
    return ends_word && token_of(in, index).kind == TD_TOKEN_SIGN ? index - 1 : index;
}

size_t token_after_group(file_text *in, size_t index)
{
    size_t closer = token_of(in, index).closer;
    return (closer == NONE ? index : closer) + 1;
}

size_t bracket_after(file_text *in, size_t index)
{
    if (token_is_among(in, index, " ( [ { < "))
        return index;
    size_t opener = token_of(in, index).opener;
    return opener != NONE && token_of(in, opener).closer == index ? token_of(in, opener).opener
                                                                  : opener;
}

size_t operator_around(file_text *in, size_t index)
{
    size_t opener = token_of(in, index).opener;
    if (!token_is(in, opener, "("))
        return NONE;
    size_t before = opener - 1;
    if (token_is(in, before, ">"))
        before = token_of(in, before).opener - 1;
    return token_of(in, before).kind == TD_TOKEN_OPERATOR ? before : NONE;
}

span_list bracket_parts(pool *memory, file_text *in, size_t opener)
{
    span_list parts = { 0 };
    size_t first = opener + 1, i = first;
    for (; token_of(in, i).opener == opener && i != token_of(in, opener).closer;
         i = token_after_group(in, i)) {
        if (token_is(in, i, ",")) {
            ARRAY_PUSH(memory, &parts, (span){ first, i });
            first = i + 1;
        }
    }
    ARRAY_PUSH(memory, &parts, (span){ first, i });
    return parts;
}
