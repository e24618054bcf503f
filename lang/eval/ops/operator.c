/* Finding operators, and what is common to them all. */
#include "eval/ops/operator.h"

#include "eval/evaluator.h"
#include "eval/spelling.h"
#include "model/sequence.h"

static const td_operator *const *const families[] = {
    td_arithmetic_operators, td_choice_operators, td_string_operators, td_list_operators,
    td_loop_operators,       td_dag_operators,    td_record_operators,
};

const td_operator *td_operator_at(size_t index)
{
    for (size_t i = 0; i < TD_COUNT(families); i++)
        for (const td_operator *const *op = families[i]; *op; op++)
            if (index-- == 0)
                return *op;
    return NULL;
}

void td_operators_init(td_model *m)
{
    const td_operator *op;
    for (size_t i = 0; (op = td_operator_at(i)); i++)
        td_name_of(td_string(m, op->name, strlen(op->name), TD_PLAIN))->op = op;
}

const td_operator *td_find_operator(td_model *m, const td_expr *expr)
{
    const td_name *name = td_symbol_name(m, expr->symbol);
    if (!name->op)
        td_fail(m, expr->loc, "there is no operator '!%s'%s", td_name_text(name),
                td_similar_operator(m, name));
    return name->op;
}

static void check_count(td_model *m, const td_operator *op, const td_expr *expr)
{
    unsigned count = expr->count, min = op->min, max = op->max;
    if (count >= min && (max == TD_VARIADIC || count <= max))
        return;
    unsigned wanted = count < min ? min : max;
    const char *bound = count < min ? "at least " : "at most ";
    td_fail(m, expr->loc, "!%s takes %s%u operand%s, but has %u", op->name, min == max ? "" : bound,
            wanted, wanted == 1 ? "" : "s", count);
}

static void check_form(td_model *m, const td_operator *op, const td_expr *expr)
{
    if (expr->type && op->type_argument == TD_TYPE_NONE)
        td_fail(m, expr->type->loc, "!%s takes no type", op->name);
    if (!expr->type && op->type_argument == TD_TYPE_REQUIRED)
        td_fail(m, expr->loc, "!%s needs a type, as in !%s<T>(...)", op->name, op->name);
    if (expr->type && expr->type->is_code)
        td_fail(m, expr->type->loc, "an operator's type cannot be 'code'; write 'string'");
    if (expr->trailing_comma && !op->takes_clauses)
        td_fail(m, td_loc_at(expr->loc.end - 1), "expected a value after ','");
    check_count(m, op, expr);
}

const td_value *td_elaborate_operator(td_elaborator *e, const td_expr *expr,
                                      const td_type *expected)
{
    const td_operator *op = td_find_operator(e->model, expr);
    check_form(e->model, op, expr);
    return op->elaborate(&(td_site){ e, op, expr, expected });
}
