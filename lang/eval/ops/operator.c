/* Finding operators, and what is common to them all. */
#include "eval/ops/operator.h"

#include "context.h"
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

void td_operators_init(td_context *td)
{
    const td_operator *op;
    for (size_t i = 0; (op = td_operator_at(i)); i++)
        td_name_of(td_string(td, op->name, strlen(op->name), TD_PLAIN))->op = op;
}

const td_operator *td_find_operator(td_context *td, const td_expr *expr)
{
    const td_name *name = td_symbol_name(td, expr->symbol);
    if (!name->op)
        td_fail(td, expr->loc, "there is no operator '!%s'%s", td_name_text(name),
                td_similar_operator(td, name));
    return name->op;
}

static void check_count(td_context *td, const td_operator *op, const td_expr *expr)
{
    unsigned count = expr->count, min = op->min, max = op->max;
    if (count >= min && (max == TD_VARIADIC || count <= max))
        return;
    unsigned wanted = count < min ? min : max;
    td_fail(td, expr->loc, "!%s takes %s%u operand%s, but has %u", op->name,
            min == max    ? ""
            : count < min ? "at least "
                          : "at most ",
            wanted, wanted == 1 ? "" : "s", count);
}

static void check_form(td_context *td, const td_operator *op, const td_expr *expr)
{
    if (expr->type && op->type_argument == TD_TYPE_NONE)
        td_fail(td, expr->type->loc, "!%s takes no type", op->name);
    if (!expr->type && op->type_argument == TD_TYPE_REQUIRED)
        td_fail(td, expr->loc, "!%s needs a type, as in !%s<T>(...)", op->name, op->name);
    if (expr->type && expr->type->is_code)
        td_fail(td, expr->type->loc, "an operator's type cannot be 'code'; write 'string'");
    if (expr->trailing_comma && !op->takes_clauses)
        td_fail(td, td_loc_at(expr->loc.end - 1), "expected a value after ','");
    check_count(td, op, expr);
}

const td_value *td_elaborate_operator(td_elaborator *e, const td_expr *expr,
                                      const td_type *expected)
{
    const td_operator *op = td_find_operator(e->td, expr);
    check_form(e->td, op, expr);
    return op->elaborate(&(td_site){ e, op, expr, expected });
}

void td_bound_names(const td_operator *op, const td_value *const *operands,
                    const td_name *names[TD_MAX_BOUND])
{
    for (size_t i = 0; i < TD_MAX_BOUND; i++)
        names[i] = i < op->bound_count ? operands[op->first_bound + i]->as_name : NULL;
}
