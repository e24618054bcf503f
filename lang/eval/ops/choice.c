/* Choosing among values: !if, !cond and !switch. */
#include "eval/cast.h"
#include "eval/rewrite.h"

/* The type of the arms so far, with one more. An unset arm takes the type of the others. */
static const td_type *widen(const td_site *site, const td_type *type, const td_expr *arm,
                            const td_value *value)
{
    if (!type || !value->type)
        return type ? type : value->type;
    const td_type *common = td_common_type(type, value->type);
    if (!common)
        td_fail_operand(site, arm,
                        td_arena_printf(&site->e->model->arena, "%s, like the arms before,",
                                        td_type_text(type)),
                        value);
    return common;
}

static const td_type *require_type(const td_site *site, const td_type *type)
{
    if (!type)
        td_fail(site->e->model, site->expr->loc, "!%s has no type, as all its arms are '?'",
                site->op->name);
    return type;
}

static const td_value *elaborate_if(const td_site *site)
{
    const td_expr *then_expr = site->expr->items->next;
    const td_value *test = td_operand(site, 0);
    const td_value *then = td_elaborate(site->e, then_expr, site->expected);
    const td_value *otherwise = td_elaborate(site->e, then_expr->next, site->expected);
    const td_type *type = require_type(site, widen(site, then->type, then_expr->next, otherwise));
    return TD_FINISH(site, type, test, then, otherwise);
}

static const td_value *chosen_arm(const td_value *test, const td_value *const *operands)
{
    int64_t truth;
    if (!td_as_int(test, &truth))
        return NULL;
    const td_value *arm = operands[truth ? 1 : 2];
    if (!arm)
        __builtin_unreachable(); /* or the analyzer takes "none is chosen" for a missing operand */
    return arm;
}

static const td_value *fold_if(const td_call *call)
{
    return chosen_arm(call->operands[0], call->operands);
}

static const td_value *shortcut_if(const td_value *operation, const td_value *first)
{
    return chosen_arm(first, operation->operands);
}

static const td_value *fold_conversion(const td_call *call)
{
    return td_convert(call->operands[0], call->type);
}

/* Holds the chosen arm of a !cond until it can be converted to the type of the whole. */
static const td_operator arm_operator = { "cast", .fold = fold_conversion,
                                          .type_argument = TD_TYPE_REQUIRED, .is_transparent = true,
                                          .why_stuck = td_why_cast_is_stuck };

static const td_value *chosen_clause(const td_call *call, const td_value *arm)
{
    const td_value *converted = td_convert(arm, call->type);
    if (converted)
        return converted;
    if (td_type_is_a(arm->type, call->type) || !td_type_converts(arm->type, call->type))
        return arm;
    return td_operation(call->model, &arm_operator, call->type, &arm, 1, 0);
}

static const td_value *fold_cond(const td_call *call)
{
    for (size_t i = 0; i < call->count; i += 2) {
        int64_t truth;
        if (!td_as_int(call->operands[i], &truth))
            return NULL;
        if (truth)
            return chosen_clause(call, call->operands[i + 1]);
    }
    td_fail_call(call, "no condition of this !cond is true: %s",
                 td_show(call->model, td_operation(call->model, call->op, call->type,
                                                   call->operands, call->count, call->origin)));
}

/* The clauses of a !cond as they are elaborated. */
typedef struct clauses {
    const td_site *site;
    const td_value **operands;
    size_t count, live_count; /* the latter is 0 until a condition is known to be true */
    const td_type *type;
    bool was_in_dead_arm;
} clauses;

static clauses begin_clauses(const td_site *site)
{
    td_model *m = site->e->model;
    return (clauses){ .site = site,
                      .operands =
                          TD_ALLOC(&m->scratch, const td_value *, 2 * (size_t)site->expr->count),
                      .was_in_dead_arm = site->e->in_dead_arm };
}

static const td_value *elaborate_part(const clauses *list, const td_expr *expr,
                                      const td_type *expected)
{
    td_elaborator *e = list->site->e;
    if (!list->live_count)
        return td_elaborate(e, expr, expected);
    TD_ENTER(e->model, frame, .kind = TD_DEAD_ARM, .loc = expr->loc);
    const td_value *value = td_elaborate(e, expr, expected);
    TD_LEAVE(e->model, frame);
    return value;
}

static void add_clause(clauses *list, const td_value *test, const td_expr *arm)
{
    td_elaborator *e = list->site->e;
    const td_value *value = elaborate_part(list, arm, list->site->expected);
    list->type = widen(list->site, list->type, arm, value);
    list->operands[list->count++] = test;
    list->operands[list->count++] = value;
    if (!list->live_count && td_is_true(test)) {
        list->live_count = list->count;
        e->in_dead_arm |= e->model->dialect->has_lazy_cond;
    }
}

static const td_operator cond_operator;

static const td_value *finish_clauses(clauses *list)
{
    td_site site = *list->site;
    site.e->in_dead_arm = list->was_in_dead_arm;
    const td_type *type = require_type(&site, list->type);
    site.op = &cond_operator;
    bool drops_dead_arms = list->live_count && site.e->model->dialect->has_lazy_cond;
    return td_finish(&site, type, list->operands, drops_dead_arms ? list->live_count : list->count);
}

static void require_clause(const td_site *site, const td_expr *operand, const char *form)
{
    if (operand->kind != TD_EXPR_CLAUSE)
        td_fail(site->e->model, operand->loc, "!%s expected '%s' here", site->op->name, form);
}

static const td_value *elaborate_cond(const td_site *site)
{
    clauses list = begin_clauses(site);
    for (const td_expr *clause = site->expr->items; clause; clause = clause->next) {
        require_clause(site, clause, "condition: value");
        add_clause(&list, elaborate_part(&list, clause->left, NULL), clause->right);
    }
    return finish_clauses(&list);
}

/* It becomes a !cond that compares the key with each case. */
static const td_value *elaborate_switch(const td_site *site)
{
    td_model *m = site->e->model;
    const td_expr *operand = site->expr->items;
    const td_value *key = td_typed_operand(site, operand, NULL);
    if (key->type->kind == TD_TYPE_LIST || key->type->kind == TD_TYPE_DAG)
        td_fail_operand(site, operand, "a number, a string or a record", key);

    if (m->dialect->switch_needs_case && site->expr->count == 2 &&
        operand->next->kind != TD_EXPR_CLAUSE)
        td_fail(m, site->expr->loc, "!switch needs at least one 'case: value'");

    clauses list = begin_clauses(site);
    td_site comparison = { site->e, &td_eq_operator, site->expr, NULL };
    for (operand = operand->next; operand->next; operand = operand->next) {
        require_clause(site, operand, "case: value");
        const td_value *candidate = td_typed_operand(site, operand->left, key->type);
        add_clause(&list, TD_FINISH(&comparison, m->types.bit, key, candidate), operand->right);
    }
    if (operand->kind == TD_EXPR_CLAUSE)
        td_fail(m, operand->loc, "!switch needs a default value after its last case");
    add_clause(&list, td_int(m, 1), operand);
    return finish_clauses(&list);
}

TD_REWRITER(rewrite_if, 3, fold_if, shortcut_if)

const td_operator td_if_operator = {
    "if", 3, 3, elaborate_if, .fold = fold_if, .shortcut = shortcut_if, .rewrite = rewrite_if
};

static const td_operator cond_operator = { "cond",
                                           1,
                                           TD_VARIADIC,
                                           elaborate_cond,
                                           .fold = fold_cond,
                                           .rewrite = td_rewrite_clauses,
                                           .takes_clauses = true,
                                           .always_indexed = true,
                                           .concrete_with_operands = true };

const td_operator *const td_choice_operators[] = {
    &td_if_operator,
    &cond_operator,
    TD_OPERATOR("switch", 2, TD_VARIADIC, .elaborate = elaborate_switch),
    NULL,
};
