#include "origin/term.h"

#include "origin/origins.h"

#include <stdlib.h>

static void classify_name(td_term *term, const td_name *name)
{
    const td_local *local = name->local && name->local->value == term->value ? name->local : NULL;
    bool is_variable = term->value->kind == TD_VARIABLE;
    if (local && !local->is_operator_variable) {
        term->kind = is_variable && term->value->name == name ? TD_TERM_ITERATOR : TD_TERM_DEFVAR;
        term->definition = local->source;
    } else if (is_variable) {
        term->kind = TD_TERM_VARIABLE;
    } else if (name->global == term->value) {
        term->kind = TD_TERM_DEFVAR;
        term->definition = name->global_source;
    } else {
        term->kind = TD_TERM_LITERAL;
    }
}

static void classify_operator(td_model *m, td_term *term, const td_expr *expr)
{
    const td_operator *op = td_find_operator(m, expr);
    const td_site site = { .op = op, .expr = expr };
    if (term->count + op->bound_count < expr->count)
        return; /* an include among its operands has put some of them out of its range */
    if (op == &td_if_operator)
        term->kind = TD_TERM_IF;
    else if (op->takes_clauses)
        term->kind = TD_TERM_COND;
    else if (expr->count > 1 && expr->items->next->kind == TD_EXPR_CLAUSE)
        term->kind = TD_TERM_SWITCH;
    else if (op->bound_count)
        term->kind = TD_TERM_LOOP;
    for (size_t i = 0; i < op->bound_count; i++)
        term->bound[i] = td_symbol_name(m, td_operand_expr(&site, op->first_bound + i)->symbol);
}

static bool has_only_literal_parts(const td_term *term)
{
    for (size_t i = 0; i < term->count; i++)
        if (term->parts[i]->kind != TD_TERM_LITERAL)
            return false;
    return true;
}

static void classify(td_model *m, td_term *term, const td_expr *expr)
{
    if (expr->kind == TD_EXPR_NAME) {
        classify_name(term, td_symbol_name(m, expr->symbol));
    } else if (expr->kind == TD_EXPR_OPERATOR) {
        classify_operator(m, term, expr);
    } else if (expr->kind == TD_EXPR_FIELD && term->count == 1) {
        term->kind = TD_TERM_SELECTION;
        term->field = td_symbol_name(m, expr->right->symbol);
    } else if (expr->kind == TD_EXPR_PASTE) {
        term->kind = TD_TERM_PASTE;
    } else if (expr->kind != TD_EXPR_INSTANCE && expr->kind != TD_EXPR_BIT_SLICE &&
               expr->kind != TD_EXPR_LIST_SLICE && has_only_literal_parts(term)) {
        term->kind = TD_TERM_LITERAL;
    }
}

static bool lies_inside(td_loc inner, td_loc outer)
{
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

void td_add_term(td_model *m, const td_expr *expr, const td_value *value)
{
    td_origins *origins = td_origins_of(m);
    size_t first = origins->terms.count;
    while (first && lies_inside(origins->terms.items[first - 1]->loc, expr->loc))
        first--;
    size_t count = origins->terms.count - first;

    td_term *term = td_arena_alloc(&m->arena, sizeof *term + count * sizeof *term->parts);
    *term = (td_term){ TD_TERM_COMPOUND, (uint32_t)count, expr->loc, value, .bound = { NULL } };
    for (size_t i = 0; i < count; i++)
        term->parts[i] = origins->terms.items[first + i];
    classify(m, term, expr);
    origins->terms.count = first;
    TD_PUSH(&m->arena, origins->terms, term);
}

const td_term *td_latest_term(const td_model *m)
{
    size_t count = td_origins_of(m)->terms.count;
    return count ? td_origins_of(m)->terms.items[count - 1] : NULL;
}

static int compare_terms(const void *a, const void *b)
{
    uint32_t x = (*(const td_term *const *)a)->loc.begin;
    uint32_t y = (*(const td_term *const *)b)->loc.begin;
    return (x > y) - (x < y);
}

const td_term *td_term_within(td_model *m, td_loc range)
{
    const td_term **terms = td_origins_of(m)->terms.items;
    size_t count = td_origins_of(m)->terms.count, low = 0;
    size_t sorted = td_origins_of(m)->sorted_terms; /* later evaluations read later sources */
    if (sorted < count)
        qsort(terms + sorted, count - sorted, sizeof *terms, compare_terms);
    td_origins_of(m)->sorted_terms = count;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (terms[middle]->loc.begin < range.begin)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && terms[low]->loc.begin < range.end ? terms[low] : NULL;
}
