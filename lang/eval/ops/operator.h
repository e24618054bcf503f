/* The bang operators. Each is one row, in the file of its family, beside the small functions that
 * type it and fold it. Look-up, counting operands, printing and resolving all read that row. */
#ifndef TD_OPERATOR_H
#define TD_OPERATOR_H

#include "eval/elaborator.h"
#include "model/format.h"

enum { TD_MAX_OPERANDS = 5, TD_MAX_BOUND = 2, TD_VARIADIC = 0 };

/* An operator as written, on its way to becoming a value. */
typedef struct td_site {
    td_elaborator *e;
    const td_operator *op;
    const td_expr *expr;
    const td_type *expected; /* or NULL */
} td_site;

/* An operator with its operands as far as they are resolved. */
typedef struct td_call {
    td_context *td;
    const td_operator *op;
    const td_type *type; /* of the result */
    const td_value *const *operands;
    size_t count;
    td_record *record; /* that the value belongs to, or NULL */
    uint32_t origin;
    bool is_final;
} td_call;

typedef enum td_type_argument { TD_TYPE_NONE, TD_TYPE_OPTIONAL, TD_TYPE_REQUIRED } td_type_argument;

/* The result, or NULL while the operands do not allow one. */
typedef const td_value *td_fold(const td_call *call);

/* Given an operation's first operand resolved, what stands for the whole, if anything does yet. The
 * other operands are then left alone. */
typedef const td_value *td_shortcut(const td_value *operation, const td_value *first);

struct td_operator {
    const char *name;
    uint8_t min, max; /* operands as written */

    /* Elaborates and checks the operands, and ends in td_finish(). */
    const td_value *(*elaborate)(const td_site *site);
    td_fold *fold;

    /* The rest is optional. */
    td_type_argument type_argument;
    bool takes_clauses;          /* `test: value` */
    bool leads_dag;              /* it may be written as a dag's operator */
    bool always_indexed;         /* inside bits it is written x{0}, even if its type is bit */
    bool concrete_with_operands; /* it counts as resolved once they do, folded or not */
    bool is_transparent;         /* a conversion of it may convert its one operand instead */
    bool is_no_default;          /* unfolded, it leaves a template argument required */

    /* Which operands are the names of variables that the last operand may use. */
    uint8_t first_bound, bound_count;

    td_shortcut *shortcut;
    td_rewriter *rewrite; /* in place of the general one: see eval/rewrite.h */

    /* What an unfolded operation waits for, other than changes in its operands. */
    td_depends (*waits_for)(const td_type *type, const td_value *const *operands);

    /* For those that are not written !name(operands). */
    td_value_writer *format;

    /* Why it does not fold though its operands are resolved; NULL if there is nothing to add. */
    const char *(*why_stuck)(const td_value *operation);
};

#define TD_OPERATOR(...) (&(const td_operator){ __VA_ARGS__ })

/* Each family's list ends in NULL. */
extern const td_operator *const td_arithmetic_operators[],
    *const td_choice_operators[],
        *const td_string_operators[],
            *const td_list_operators[], *const td_loop_operators[],
                                            *const td_dag_operators[], *const td_record_operators[];

/* Those that other parts of the language are built from. The last four have no name. */
extern const td_operator td_cast_operator, td_if_operator, td_eq_operator, td_strconcat_operator,
    td_listconcat_operator, td_con_operator, td_size_operator;
extern const td_operator td_field_operator, td_item_operator, td_slice_operator,
    td_interval_operator;

/* ---- operator.c ---- */

void td_operators_init(td_context *td);

/* Every named operator in turn; NULL past the end. */
const td_operator *td_operator_at(size_t index);

const td_operator *td_find_operator(td_context *td, const td_expr *expr);
const td_value *td_elaborate_operator(td_elaborator *e, const td_expr *expr,
                                      const td_type *expected);

/* Folds the call, or else makes an operation of it. */
static inline const td_value *td_apply(const td_call *call)
{
    const td_value *result = call->op->fold(call);
    return result ? result
                  : td_operation(call->td, call->op, call->type, call->operands, call->count,
                                 call->origin);
}

/* A macro, so that a fold that is inlined needs no td_call in memory. */
#define td_fail_call(call, ...) td_fail_at_origin((call)->td, (call)->origin, __VA_ARGS__)

/* Fills `names` with those that the operation binds, and NULL after them. */
void td_bound_names(const td_operator *op, const td_value *const *operands,
                    const td_name *names[TD_MAX_BOUND]);

/* ---- site.c: for the `elaborate` functions ---- */

const td_expr *td_operand_expr(const td_site *site, size_t index);

/* Any value, with no type expected of it. */
const td_value *td_operand(const td_site *site, size_t index);

/* A value that has a type, which must go together with `type` unless that is NULL. */
const td_value *td_typed_operand(const td_site *site, const td_expr *operand, const td_type *type);

/* A value of just that type. The second also lets `?` pass. */
const td_value *td_exact_operand(const td_site *site, size_t index, const td_type *type);
const td_value *td_exact_or_unset_operand(const td_site *site, size_t index, const td_type *type);

const td_value *td_list_operand(const td_site *site, size_t index);

/* `wanted` completes "expected ...". */
noreturn void td_fail_operand(const td_site *site, const td_expr *operand, const char *wanted,
                              const td_value *found);

/* Returns `type`, once it is seen to suit the place where the operator stands. */
const td_type *td_result_type(const td_site *site, const td_type *type);

/* What is written between < and >, or NULL. */
const td_type *td_type_operand(const td_site *site);

const td_value *td_finish(const td_site *site, const td_type *type, const td_value *const *operands,
                          size_t count);

#define TD_FINISH(site, type, ...)                                                                 \
    td_finish(site, type, (const td_value *[]){ __VA_ARGS__ },                                     \
              sizeof((const td_value *[]){ __VA_ARGS__ }) / sizeof(td_value *))

/* Elaborates operands that are all of one type, and nests the operator from the right. */
const td_value *td_elaborate_chain(const td_site *site, const td_type *type);

/* Nests the operator from the right over operands that are already elaborated. */
const td_value *td_finish_chain(const td_site *site, const td_type *type,
                                const td_value *const *operands);

/* ---- arithmetic.c ---- */

/* Whether it is known to be a number other than 0. */
bool td_is_true(const td_value *value);

/* Whether !eq would give 1. */
bool td_known_equal(const td_value *a, const td_value *b);

/* Orders two numbers or two strings, as for qsort(). */
int td_compare_keys(const td_value *a, const td_value *b);

/* ---- records.c ---- */

const char *td_why_cast_is_stuck(const td_value *cast);

/* For `def.field`, what the field holds, resolved or not. NULL for any other value. */
const td_value *td_selected_field(const td_value *value);

/* ---- strings.c ---- */

/* Compiles a pattern into scratch memory, or fails the call. */
const struct td_regex *td_require_regex(const td_call *call, const td_value *pattern);

#endif
