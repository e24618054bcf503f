/* Rewriters: what resolving does to each form of value. A value is given its rewriter when it is
 * made, so that no step has to ask what it is looking at. */
#ifndef TD_REWRITE_H
#define TD_REWRITE_H

#include "eval/evaluator.h"
#include "eval/ops/operator.h"
#include "eval/resolve.h"

/* ---- variables.c ---- */

td_rewriter td_rewrite_variable, td_rewrite_anonymous_name;

/* ---- rewrite.c ---- */

extern td_rewriter *const td_rewriters[];
td_rewriter td_rewrite_clauses; /* for !cond */

/* ---- For writing a rewriter ---- */

typedef struct td_visit {
    td_resolver *r;
    const td_value *value;
    uint32_t unrepeatables; /* at its start */
} td_visit;

/* A rewriter that calls others starts with this, and returns through td_end_visit(). */
static TD_IN_LINE td_visit td_begin_visit(td_resolver *r, const td_value *value)
{
    td_spend(r->model, 1);
    td_check_stack(r->model);
    return (td_visit){ r, value, td_evaluator_of(r->model)->unrepeatables };
}

static TD_IN_LINE const td_value *td_remember(const td_resolver *r, const td_value *value,
                                              const td_value *result)
{
    td_notes(value)->pass = r->pass;
    td_notes(value)->result = result->number;
    return result;
}

static TD_IN_LINE const td_value *td_end_visit(td_visit visit, const td_value *result)
{
    bool is_repeatable = td_evaluator_of(visit.r->model)->unrepeatables == visit.unrepeatables;
    return is_repeatable ? td_remember(visit.r, visit.value, result) : result;
}

/* The operation on other operands, folded if `fold`, its operator's, can do that. */
static TD_IN_LINE const td_value *td_refold(const td_resolver *r, const td_value *operation,
                                            const td_value *const *operands, size_t count,
                                            td_fold *fold)
{
    const td_value *result =
        fold(&(td_call){ r->model, operation->op, operation->type, operands, count, r->record,
                         td_trailer_of(operation)->origin, r->is_final });
    return result ? result
                  : td_operation(r->model, operation->op, operation->type, operands, count,
                                 td_trailer_of(operation)->origin);
}

/* Rewrites an operation that binds no variable. The last three arguments repeat what its operator
 * says, so that where they are constants the compiler can make a rewriter for just that one. */
static TD_IN_LINE const td_value *td_rewrite_as(td_resolver *r, const td_value *operation,
                                                size_t count, td_fold *fold, td_shortcut *shortcut)
{
    td_visit visit = td_begin_visit(r, operation);
    const td_value *operands[TD_MAX_OPERANDS];
    operands[0] = td_resolve(r, operation->operands[0]);
    const td_value *chosen = shortcut ? shortcut(operation, operands[0]) : NULL;
    if (chosen)
        return td_end_visit(visit, td_resolve(r, chosen));

    bool changed = operands[0] != operation->operands[0];
    for (size_t i = 1; i < count; i++) {
        operands[i] = td_resolve(r, operation->operands[i]);
        changed |= operands[i] != operation->operands[i];
    }
    bool must_fold = changed || (r->is_final && operation->op->waits_for);
    return td_end_visit(visit,
                        must_fold ? td_refold(r, operation, operands, count, fold) : operation);
}

/* Defines a rewriter for the row of an operator that is common enough to deserve its own, and
 * whose fold needs no scratch memory. */
#define TD_REWRITER(name, count, fold, shortcut)                                                   \
    static const td_value *name(td_resolver *r, const td_value *operation)                         \
    {                                                                                              \
        return td_rewrite_as(r, operation, count, fold, shortcut);                                 \
    }

#endif
