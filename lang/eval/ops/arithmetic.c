/* Arithmetic, logic and comparison. Sums and products wrap round in 64 bits. */
#include "eval/cast.h"
#include "eval/rewrite.h"

#include <inttypes.h>

bool td_is_true(const td_value *value)
{
    int64_t integer = 0;
    return td_as_int(value, &integer) && integer;
}

static const td_value *elaborate_ints(const td_site *site)
{
    return td_elaborate_chain(site, site->e->model->types.integer);
}

static inline bool known_ints(const td_call *call, int64_t *a, int64_t *b)
{
    return td_as_int(call->operands[0], a) && td_as_int(call->operands[1], b);
}

/* Defines a fold that computes `result` from the ints `a` and `b`. */
#define FOLD_INTS(name, result)                                                                    \
    static inline const td_value *name(const td_call *call)                                        \
    {                                                                                              \
        int64_t a, b;                                                                              \
        return known_ints(call, &a, &b) ? td_int(call->model, (int64_t)(result)) : NULL;           \
    }

static int64_t quotient(const td_call *call, int64_t a, int64_t b)
{
    if (b == 0)
        td_fail_call(call, "division by zero in !div(%" PRId64 ", 0)", a);
    if (a == INT64_MIN && b == -1)
        td_fail_call(call, "the result of !div(%" PRId64 ", -1) does not fit in 64 bits", a);
    return a / b;
}

static int shift_count(const td_call *call, int64_t count)
{
    if (count < 0 || count > 63)
        td_fail_call(call, "the shift count %" PRId64 " is out of range 0...63 in !%s", count,
                     call->op->name);
    return (int)count;
}

FOLD_INTS(fold_add, (uint64_t)a + (uint64_t)b)
FOLD_INTS(fold_sub, (uint64_t)a - (uint64_t)b)
FOLD_INTS(fold_mul, ((uint64_t)a) * (uint64_t)b)
FOLD_INTS(fold_div, quotient(call, a, b))
FOLD_INTS(fold_and, (a & b))
FOLD_INTS(fold_or, a | b)
FOLD_INTS(fold_xor, a ^ b)
FOLD_INTS(fold_shl, (uint64_t)a << shift_count(call, b))
FOLD_INTS(fold_srl, (uint64_t)a >> shift_count(call, b))
FOLD_INTS(fold_sra, a >> shift_count(call, b))

static bool is_int(const td_value *value, int64_t wanted)
{
    int64_t integer = 0;
    return td_as_int(value, &integer) && integer == wanted;
}

/* !and(0, x) is 0, and !or(-1, x) is -1, whatever x is. LLVM sees that only when it resolves the
 * operation, not when it first makes it, so such an operation waits for any pass at all. */
static inline const td_value *shortcut_and(const td_value *operation, const td_value *first)
{
    return is_int(first, 0) ? td_int(operation->type->model, 0) : NULL;
}

static inline const td_value *shortcut_or(const td_value *operation, const td_value *first)
{
    return is_int(first, -1) ? td_int(operation->type->model, -1) : NULL;
}

static td_depends and_waits_for(const td_type *type, const td_value *const *operands)
{
    (void)type;
    return is_int(operands[0], 0) ? TD_ON_ANY_PASS : 0;
}

static td_depends or_waits_for(const td_type *type, const td_value *const *operands)
{
    (void)type;
    return is_int(operands[0], -1) ? TD_ON_ANY_PASS : 0;
}

static const td_value *fold_not(const td_call *call)
{
    int64_t a;
    return td_as_int(call->operands[0], &a) ? td_int(call->model, !a) : NULL;
}

static const td_value *fold_logtwo(const td_call *call)
{
    int64_t a;
    if (!td_as_int(call->operands[0], &a))
        return NULL;
    if (a <= 0)
        td_fail_call(call, "!logtwo needs a positive number, but has %" PRId64, a);
    return td_int(call->model, 63 - __builtin_clzll((uint64_t)a));
}

/* ---- Comparison ---- */

static const td_value *elaborate_comparison(const td_site *site, bool takes_records)
{
    td_model *m = site->e->model;
    td_result_type(site, m->types.bit);
    const td_expr *first = site->expr->items;
    const td_value *a = td_typed_operand(site, first, NULL);
    if (a->type->kind == TD_TYPE_LIST || a->type->kind == TD_TYPE_DAG ||
        (a->type->kind == TD_TYPE_RECORD && !takes_records))
        td_fail_operand(site, first,
                        takes_records ? "a number, a string or a record" : "a number or a string",
                        a);
    const td_value *b = td_typed_operand(site, first->next, a->type);
    return TD_FINISH(site, m->types.bit, a, b);
}

static const td_value *elaborate_equality(const td_site *site)
{
    return elaborate_comparison(site, true);
}

static const td_value *elaborate_order(const td_site *site)
{
    return elaborate_comparison(site, false);
}

typedef enum order { UNKNOWN = 0, LESS = 1, EQUAL = 2, GREATER = 4, UNLIKE = 8 } order;

static order compare_numbers(int64_t a, int64_t b)
{
    if (a == b)
        return EQUAL;
    return a < b ? LESS : GREATER;
}

static order compare_strings(const td_value *a, const td_value *b)
{
    if (a == b)
        return EQUAL;
    size_t shorter = TD_MIN(a->count, b->count);
    td_spend(a->type->model, shorter / 256);
    int bytes = memcmp(a->text, b->text, shorter);
    if (bytes)
        return bytes < 0 ? LESS : GREATER;
    return compare_numbers(a->count, b->count);
}

static order compare(const td_value *a, const td_value *b)
{
    int64_t x, y;
    if (td_as_int(a, &x) && td_as_int(b, &y))
        return compare_numbers(x, y);
    if (a->kind == TD_STRING && b->kind == TD_STRING)
        return compare_strings(a, b);
    return UNKNOWN;
}

/* Tells only EQUAL from UNLIKE, for which interned values need no look at their text. */
static TD_IN_LINE order equality(const td_value *a, const td_value *b)
{
    if (a->is_number && b->is_number)
        return a->integer == b->integer ? EQUAL : UNLIKE;
    if (a->kind != b->kind || (a->kind != TD_STRING && a->kind != TD_DEF))
        return UNKNOWN;
    if (a->is_code == b->is_code)
        return a == b ? EQUAL : UNLIKE;
    return compare_strings(a, b) == EQUAL ? EQUAL : UNLIKE;
}

bool td_known_equal(const td_value *a, const td_value *b)
{
    return equality(a, b) == EQUAL;
}

int td_compare_keys(const td_value *a, const td_value *b)
{
    order found = compare(a, b);
    return (found == GREATER) - (found == LESS);
}

/* Defines a fold that is true for some outcomes of a comparison. */
#define FOLD_ORDER(name, comparison, outcomes)                                                     \
    static inline const td_value *name(const td_call *call)                                        \
    {                                                                                              \
        order found = comparison(call->operands[0], call->operands[1]);                            \
        return found == UNKNOWN ? NULL : td_bit_value(call->model, found & (outcomes));            \
    }

FOLD_ORDER(fold_eq, equality, EQUAL)
FOLD_ORDER(fold_ne, equality, UNLIKE)
FOLD_ORDER(fold_lt, compare, LESS)
FOLD_ORDER(fold_le, compare, LESS | EQUAL)
FOLD_ORDER(fold_gt, compare, GREATER)
FOLD_ORDER(fold_ge, compare, GREATER | EQUAL)

TD_REWRITER(rewrite_add, 2, fold_add, NULL)
TD_REWRITER(rewrite_and, 2, fold_and, shortcut_and)
TD_REWRITER(rewrite_or, 2, fold_or, shortcut_or)
TD_REWRITER(rewrite_eq, 2, fold_eq, NULL)
TD_REWRITER(rewrite_ne, 2, fold_ne, NULL)

const td_operator td_eq_operator = {
    "eq", 2, 2, elaborate_equality, .fold = fold_eq, .rewrite = rewrite_eq
};

const td_operator *const td_arithmetic_operators[] = {
    TD_OPERATOR("add", 2, TD_VARIADIC, elaborate_ints, .fold = fold_add, .rewrite = rewrite_add),
    TD_OPERATOR("sub", 2, 2, elaborate_ints, .fold = fold_sub),
    TD_OPERATOR("mul", 2, TD_VARIADIC, elaborate_ints, .fold = fold_mul),
    TD_OPERATOR("div", 2, 2, elaborate_ints, .fold = fold_div),
    TD_OPERATOR("and", 2, TD_VARIADIC, elaborate_ints, .fold = fold_and, .rewrite = rewrite_and,
                .shortcut = shortcut_and, .waits_for = and_waits_for),
    TD_OPERATOR("or", 2, TD_VARIADIC, elaborate_ints, .fold = fold_or, .rewrite = rewrite_or,
                .shortcut = shortcut_or, .waits_for = or_waits_for),
    TD_OPERATOR("xor", 2, TD_VARIADIC, elaborate_ints, .fold = fold_xor),
    TD_OPERATOR("shl", 2, 2, elaborate_ints, .fold = fold_shl),
    TD_OPERATOR("srl", 2, 2, elaborate_ints, .fold = fold_srl),
    TD_OPERATOR("sra", 2, 2, elaborate_ints, .fold = fold_sra),
    TD_OPERATOR("not", 1, 1, td_elaborate_to_int, .fold = fold_not),
    TD_OPERATOR("logtwo", 1, 1, td_elaborate_to_int, .fold = fold_logtwo),
    &td_eq_operator,
    TD_OPERATOR("ne", 2, 2, elaborate_equality, .fold = fold_ne, .rewrite = rewrite_ne),
    TD_OPERATOR("lt", 2, 2, elaborate_order, .fold = fold_lt),
    TD_OPERATOR("le", 2, 2, elaborate_order, .fold = fold_le),
    TD_OPERATOR("gt", 2, 2, elaborate_order, .fold = fold_gt),
    TD_OPERATOR("ge", 2, 2, elaborate_order, .fold = fold_ge),
    NULL,
};
