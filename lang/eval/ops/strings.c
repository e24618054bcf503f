/* Operators on strings, and !subst and !repr, which take more. */
#include "eval/cast.h"
#include "eval/ops/regex.h"
#include "eval/rewrite.h"
#include "model/sequence.h"

#include <inttypes.h>

static bool are_strings(const td_call *call, size_t count)
{
    while (count && call->operands[count - 1]->kind == TD_STRING)
        count--;
    return !count;
}

/* For text on its way to becoming a string. */
static td_sink scratch_sink(td_model *m, uint64_t length)
{
    td_check_limit(m, TD_OPTION_MAX_STRING, length);
    return (td_sink){ .text = td_arena_alloc(&m->scratch, length), .capacity = length };
}

/* ---- Joining and cutting ---- */

static const td_value *elaborate_strconcat(const td_site *site)
{
    return td_elaborate_chain(site, site->e->model->types.string);
}

static const td_value *fold_strconcat(const td_call *call)
{
    return are_strings(call, 2) ? td_join_strings(call->model, call->operands, 2) : NULL;
}

static bool continues_chain(const td_resolver *r, const td_value *rest)
{
    return rest->kind == TD_OPERATION && rest->op == &td_strconcat_operator &&
           rest->depends & r->reach && rest->pass != r->pass;
}

/* `a # b # c` is a chain of two links, !strconcat(a, !strconcat(b, c)). Resolving the whole chain
 * at once spares making and interning a string for `b # c`. */
static const td_value *rewrite_strconcat(td_resolver *r, const td_value *rest)
{
    enum { MOST_LINKS = 16 };
    td_visit visit = td_begin_visit(r, rest);
    const td_value *links[MOST_LINKS], *parts[MOST_LINKS + 1];
    size_t count = 0;
    do {
        links[count] = rest;
        parts[count++] = td_resolve(r, rest->operands[0]);
        rest = rest->operands[1];
    } while (count < MOST_LINKS && continues_chain(r, rest));
    parts[count] = td_resolve(r, rest);
    td_spend(r->model, count - 1);

    /* The strings at the right end are joined in one go, and the rest refolded link by link. */
    size_t first = count;
    while (first && parts[first]->kind == TD_STRING && parts[first - 1]->kind == TD_STRING)
        first--;
    if (first < count)
        parts[first] = td_join_strings(r->model, parts + first, count + 1 - first);
    while (first--) {
        const td_value *link = links[first];
        bool is_same = parts[first] == link->operands[0] && parts[first + 1] == link->operands[1];
        parts[first] = is_same ? link : td_refold(r, link, parts + first, 2, fold_strconcat);
    }
    return td_end_visit(visit, parts[0]);
}

static const td_value *elaborate_interleave(const td_site *site)
{
    td_model *m = site->e->model;
    td_result_type(site, m->types.string);
    const td_value *list = td_list_operand(site, 0);
    const td_type *element = list->type->element;
    if (element != m->types.string && !td_type_converts(element, m->types.integer))
        td_fail_operand(site, site->expr->items, "a list of strings or numbers", list);
    const td_value *separator = td_exact_operand(site, 1, m->types.string);
    return TD_FINISH(site, m->types.string, list, separator);
}

/* False if an item is not yet a string or a number, whichever the list's type calls for. */
static bool put_interleaved(td_sink *sink, const td_value *list, const td_value *separator)
{
    bool holds_strings = list->type->element->kind == TD_TYPE_STRING;
    for (size_t i = 0; i < list->count; i++) {
        int64_t integer;
        if (i)
            td_put_bare(sink, separator);
        if (holds_strings && list->items[i]->kind == TD_STRING)
            td_put_bare(sink, list->items[i]);
        else if (!holds_strings && td_as_int(list->items[i], &integer))
            td_put_int(sink, integer);
        else
            return false;
    }
    return true;
}

/* The result is code if any item after the first is. */
static const td_value *fold_interleave(const td_call *call)
{
    const td_value *list = call->operands[0], *separator = call->operands[1];
    td_sink measure = { 0 };
    if (list->kind != TD_LIST || separator->kind != TD_STRING)
        return NULL;
    td_spend(call->model, list->count);
    if (!put_interleaved(&measure, list, separator))
        return NULL;
    td_sink sink = scratch_sink(call->model, measure.length);
    put_interleaved(&sink, list, separator);
    bool is_code = false;
    for (size_t i = 1; i < list->count; i++)
        is_code |= list->items[i]->is_code;
    return td_string(call->model, sink.text, sink.length, is_code ? TD_CODE : TD_PLAIN);
}

static const td_value *optional_int(const td_site *site, size_t index, int64_t otherwise)
{
    td_model *m = site->e->model;
    return index < site->expr->count ? td_exact_or_unset_operand(site, index, m->types.integer)
                                     : td_int(m, otherwise);
}

static size_t require_start(const td_call *call, const td_value *start)
{
    uint32_t length = call->operands[0]->count;
    if (start->integer < 0 || start->integer > length)
        td_fail_call(call, "the start %" PRId64 " is out of range 0...%u in !%s", start->integer,
                     length, call->op->name);
    return (size_t)start->integer;
}

static const td_value *elaborate_substr(const td_site *site)
{
    const td_type *string = td_result_type(site, site->e->model->types.string);
    const td_value *whole = td_exact_or_unset_operand(site, 0, string);
    const td_value *start = optional_int(site, 1, 0);
    const td_value *length = optional_int(site, 2, INT64_MAX);
    return TD_FINISH(site, string, whole, start, length);
}

static const td_value *fold_substr(const td_call *call)
{
    const td_value *whole = call->operands[0], *length = call->operands[2];
    if (whole->kind != TD_STRING || call->operands[1]->kind != TD_INT || length->kind != TD_INT)
        return NULL;
    size_t start = require_start(call, call->operands[1]), rest = whole->count - start;
    if (length->integer < 0)
        td_fail_call(call, "the length %" PRId64 " is negative in !substr", length->integer);
    return td_string(call->model, whole->text + start,
                     (uint64_t)length->integer < rest ? (size_t)length->integer : rest,
                     whole->is_code ? TD_CODE : TD_PLAIN);
}

/* ---- Searching and replacing ---- */

/* memmem() prepares tables, which pays only once a few places have been tried in vain. */
static const char *find_bytes(const char *text, size_t length, const td_value *part)
{
    enum { TRIES = 16 };
    const char *end = text + length;
    size_t last = part->count - 1; /* first bytes are more often alike, as in "_lo" and "_hi" */
    for (int i = 0; i < TRIES && part->count; i++, text++) {
        if ((size_t)(end - text) <= last ||
            !(text = memchr(text + last, part->text[last], (size_t)(end - text) - last)))
            return NULL;
        text -= last;
        if (*text == *part->text && memcmp(text, part->text, last) == 0)
            return text;
    }
    return memmem(text, (size_t)(end - text), part->text, part->count);
}

/* Where `part` next occurs in `whole`, or -1. */
static int64_t search(const td_value *whole, const td_value *part, size_t start)
{
    const char *found = find_bytes(whole->text + start, whole->count - start, part);
    size_t end = found ? (size_t)(found - whole->text) : whole->count;
    td_spend(whole->type->model, 1 + (end - start + part->count) / 16);
    return found ? (int64_t)end : -1;
}

static const td_value *elaborate_find(const td_site *site)
{
    td_model *m = site->e->model;
    td_result_type(site, m->types.integer);
    const td_value *whole = td_exact_or_unset_operand(site, 0, m->types.string);
    const td_value *part = td_exact_or_unset_operand(site, 1, m->types.string);
    const td_value *start = optional_int(site, 2, 0);
    return TD_FINISH(site, m->types.integer, whole, part, start);
}

static const td_value *fold_find(const td_call *call)
{
    const td_value *const *operands = call->operands;
    if (!are_strings(call, 2) || operands[2]->kind != TD_INT)
        return NULL;
    return td_int(call->model, search(operands[0], operands[1], require_start(call, operands[2])));
}

static const td_value *elaborate_subst(const td_site *site)
{
    const td_value *target = td_operand(site, 0);
    const td_value *replacement = td_elaborate(site->e, td_operand_expr(site, 1), site->expected);
    const td_value *value = td_elaborate(site->e, td_operand_expr(site, 2), site->expected);
    if (!value->type)
        td_fail_operand(site, td_operand_expr(site, 2), "a string or a record", value);
    return TD_FINISH(site, value->type, target, replacement, value);
}

static void put_replaced(td_sink *sink, const td_value *const *operands)
{
    const td_value *target = operands[0], *whole = operands[2];
    size_t done = 0;
    for (int64_t at; (at = search(whole, target, done)) >= 0; done = (size_t)at + target->count) {
        td_put_bytes(sink, whole->text + done, (size_t)at - done);
        td_put_bare(sink, operands[1]);
    }
    td_put_bytes(sink, whole->text + done, whole->count - done);
}

/* Three defs, or three variables, are compared whole. */
static const td_value *fold_subst(const td_call *call)
{
    const td_value *target = call->operands[0], *replacement = call->operands[1],
                   *value = call->operands[2];
    if (target->kind != value->kind || replacement->kind != value->kind)
        return NULL;
    if (value->kind == TD_DEF)
        return target == value ? replacement : value;
    if (value->kind == TD_VARIABLE)
        return target->name == value->name ? replacement : value;
    if (value->kind != TD_STRING)
        return NULL;
    if (!target->count)
        td_fail_call(call, "the text to replace is empty in !subst");
    if (search(value, target, 0) < 0)
        return td_plain_string(value);
    td_sink measure = { 0 };
    put_replaced(&measure, call->operands);
    td_sink sink = scratch_sink(call->model, measure.length);
    put_replaced(&sink, call->operands);
    return td_string(call->model, sink.text, sink.length, TD_PLAIN);
}

static const char *why_subst_is_stuck(const td_value *operation)
{
    td_model *m = operation->type->model;
    return td_arena_printf(&m->arena, "'%s' needs three strings or three records",
                           td_show(m, operation));
}

const td_regex *td_require_regex(const td_call *call, const td_value *pattern)
{
    const char *fault = NULL;
    const td_regex *regex = td_regex_compile(call->model, pattern->text, pattern->count, &fault);
    if (!regex)
        td_fail_call(call, "'%s' is not a regular expression: %s", td_quote(call->model, pattern),
                     fault);
    return regex;
}

static const td_value *elaborate_match(const td_site *site)
{
    td_model *m = site->e->model;
    return td_elaborate_pair(site, m->types.string, m->types.string, m->types.bit);
}

static const td_value *fold_match(const td_call *call)
{
    if (!are_strings(call, 2))
        return NULL;
    td_model *m = call->model;
    const td_regex *regex = td_require_regex(call, call->operands[1]);
    const td_value *text = call->operands[0];
    return td_bit_value(m, td_regex_search(m, regex, text->text, text->count));
}

/* ---- Converting ---- */

/* Only ASCII letters change, whatever the locale. */
static const td_value *with_case_flipped(const td_call *call, char first, char last)
{
    const td_value *string = call->operands[0];
    if (string->kind != TD_STRING)
        return NULL;
    td_sink sink = scratch_sink(call->model, string->count);
    td_put_bare(&sink, string);
    for (char *letter = sink.text; letter < sink.text + string->count; letter++)
        if (*letter >= first && *letter <= last)
            *letter ^= 'a' ^ 'A';
    return td_string(call->model, sink.text, sink.length, TD_PLAIN);
}

static const td_value *fold_tolower(const td_call *call)
{
    return with_case_flipped(call, 'A', 'Z');
}

static const td_value *fold_toupper(const td_call *call)
{
    return with_case_flipped(call, 'a', 'z');
}

static const td_value *fold_repr(const td_call *call)
{
    const td_value *value = call->operands[0];
    if (!value->is_concrete)
        return NULL;
    return td_written_string(call->model, value->kind == TD_DEF ? td_put_def : td_put_value, value);
}

const td_operator td_strconcat_operator = { "strconcat",
                                            2,
                                            TD_VARIADIC,
                                            elaborate_strconcat,
                                            .fold = fold_strconcat,
                                            .rewrite = rewrite_strconcat };

const td_operator *const td_string_operators[] = {
    &td_strconcat_operator,
    TD_OPERATOR("interleave", 2, 2, elaborate_interleave, .fold = fold_interleave),
    TD_OPERATOR("substr", 2, 3, elaborate_substr, .fold = fold_substr),
    TD_OPERATOR("find", 2, 3, elaborate_find, .fold = fold_find),
    TD_OPERATOR("subst", 3, 3, elaborate_subst, .fold = fold_subst,
                .why_stuck = why_subst_is_stuck),
    TD_OPERATOR("match", 2, 2, elaborate_match, .fold = fold_match),
    TD_OPERATOR("tolower", 1, 1, td_elaborate_to_string, .fold = fold_tolower),
    TD_OPERATOR("toupper", 1, 1, td_elaborate_to_string, .fold = fold_toupper),
    TD_OPERATOR("repr", 1, 1, td_elaborate_to_string, .fold = fold_repr),
    NULL,
};
