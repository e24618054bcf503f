/* What the operators share for elaborating and checking their operands. */
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/ops/operator.h"

const td_expr *td_operand_expr(const td_site *site, size_t index)
{
    const td_expr *operand = site->expr->items;
    while (index--)
        operand = operand->next;
    return operand;
}

const td_value *td_operand(const td_site *site, size_t index)
{
    return td_elaborate(site->e, td_operand_expr(site, index), NULL);
}

void td_fail_operand(const td_site *site, const td_expr *operand, const char *wanted,
                     const td_value *found)
{
    td_model *m = site->e->model;
    td_error(m, operand->loc, "!%s expected %s here, but found %s", site->op->name, wanted,
             td_describe(m, found));
    td_aside(m, site->expr->loc, "the operator starts here");
    td_cite_value(m, site->e->record, operand, found);
    td_abort(m);
}

const td_value *td_typed_operand(const td_site *site, const td_expr *operand, const td_type *type)
{
    const td_value *value = td_elaborate_for(site->e, operand, type, NULL);
    if (!value->type || (type && !td_common_type(type, value->type)))
        td_fail_operand(site, operand, type ? td_type_text(type) : "a value with a type", value);
    return value;
}

const td_value *td_exact_or_unset_operand(const td_site *site, size_t index, const td_type *type)
{
    const td_value *value = td_operand(site, index);
    if (value->type && value->type != type)
        td_fail_operand(site, td_operand_expr(site, index), td_type_text(type), value);
    return value;
}

const td_value *td_exact_operand(const td_site *site, size_t index, const td_type *type)
{
    const td_value *value = td_exact_or_unset_operand(site, index, type);
    if (!value->type)
        td_fail_operand(site, td_operand_expr(site, index), td_type_text(type), value);
    return value;
}

const td_value *td_list_operand(const td_site *site, size_t index)
{
    const td_value *value = td_operand(site, index);
    if (!td_has_type(value, TD_TYPE_LIST))
        td_fail_operand(site, td_operand_expr(site, index), "a list", value);
    return value;
}

const td_type *td_result_type(const td_site *site, const td_type *type)
{
    if (site->expected && !td_type_converts(type, site->expected))
        td_fail_expected(site->e, site->expr->loc, "expected %s, but !%s gives %s",
                         td_type_text(site->expected), site->op->name, td_type_text(type));
    return type;
}

const td_type *td_type_operand(const td_site *site)
{
    return site->expr->type ? td_elaborate_type(site->e, site->expr->type) : NULL;
}

typedef struct attempt {
    const td_call *call;
    const td_value *result;
} attempt;

static void attempt_fold(void *argument)
{
    attempt *trial = argument;
    trial->result = trial->call->op->fold(trial->call);
}

/* An arm that will never be chosen is folded for its type's sake, but a fault in it is none. */
static const td_value *apply_in_dead_arm(const td_call *call)
{
    td_model *m = call->model;
    attempt trial = { call, NULL };
    td_attempt(m, attempt_fold, &trial);
    return trial.result
               ? trial.result
               : td_operation(m, call->op, call->type, call->operands, call->count, call->origin);
}

const td_value *td_finish(const td_site *site, const td_type *type, const td_value *const *operands,
                          size_t count)
{
    td_elaborator *e = site->e;
    td_call call = { e->model, site->op, type, operands, count, e->record, site->expr->loc.begin,
                     false };
    return e->in_dead_arm ? apply_in_dead_arm(&call) : td_apply(&call);
}

const td_value *td_finish_chain(const td_site *site, const td_type *type,
                                const td_value *const *operands)
{
    size_t count = site->expr->count;
    const td_value *result = operands[--count];
    while (count--)
        result = TD_FINISH(site, type, operands[count], result);
    return result;
}

const td_value *td_elaborate_chain(const td_site *site, const td_type *type)
{
    td_result_type(site, type);
    const td_value **operands =
        TD_ALLOC(&site->e->model->scratch, const td_value *, site->expr->count);
    size_t count = 0;
    for (const td_expr *operand = site->expr->items; operand; operand = operand->next)
        operands[count++] = td_typed_operand(site, operand, type);
    return td_finish_chain(site, type, operands);
}

const td_value *td_elaborate_pair(const td_site *site, const td_type *first, const td_type *second,
                                  const td_type *result)
{
    td_result_type(site, result);
    const td_value *a = td_typed_operand(site, site->expr->items, first);
    const td_value *b = td_typed_operand(site, site->expr->items->next, second);
    return TD_FINISH(site, result, a, b);
}

const td_value *td_elaborate_to_int(const td_site *site)
{
    return TD_FINISH(site, site->e->model->types.integer, td_operand(site, 0));
}

const td_value *td_elaborate_to_string(const td_site *site)
{
    return TD_FINISH(site, site->e->model->types.string, td_operand(site, 0));
}
