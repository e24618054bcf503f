/* The bang operators. Each is one row, in the file of its family, beside the small functions that
 * type it and fold it. Look-up, counting operands, printing and resolving all read that row. */
#ifndef TD_OPS_OPERATOR_H
#define TD_OPS_OPERATOR_H

#include "eval/elaborator.h"
#include "model/operator.h"

/* An operator as written, on its way to becoming a value. */
struct td_site {
    td_elaborator *e;
    const td_operator *op;
    const td_expr *expr;
    const td_type *expected; /* or NULL */
};

/* An operator with its operands as far as they are resolved. */
struct td_call {
    td_model *model;
    const td_operator *op;
    const td_type *type; /* of the result */
    const td_value *const *operands;
    size_t count;
    td_record *record; /* that the value belongs to, or NULL */
    uint32_t origin;
    bool is_final;
};

#define TD_OPERATOR(...) (&(const td_operator){ __VA_ARGS__ })

/* Each family's list ends in NULL. */
extern const td_operator *const td_arithmetic_operators[];
extern const td_operator *const td_choice_operators[];
extern const td_operator *const td_string_operators[];
extern const td_operator *const td_list_operators[];
extern const td_operator *const td_loop_operators[];
extern const td_operator *const td_dag_operators[];
extern const td_operator *const td_record_operators[];

/* Those that other parts of the language are built from. The last four have no name. */
extern const td_operator td_cast_operator, td_if_operator, td_eq_operator, td_strconcat_operator,
    td_listconcat_operator, td_con_operator, td_size_operator;
extern const td_operator td_field_operator, td_item_operator, td_slice_operator,
    td_interval_operator;

/* ---- operator.c ---- */

void td_operators_init(td_model *m);

/* Every named operator in turn; NULL past the end. */
const td_operator *td_operator_at(size_t index);

const td_operator *td_find_operator(td_model *m, const td_expr *expr);
const td_value *td_elaborate_operator(td_elaborator *e, const td_expr *expr,
                                      const td_type *expected);

/* Folds the call, or else makes an operation of it. */
static inline const td_value *td_apply(const td_call *call)
{
    td_arena_mark mark = td_arena_save(&call->model->scratch);
    const td_value *result = call->op->fold(call);
    td_arena_release(&call->model->scratch, mark);
    return result ? result
                  : td_operation(call->model, call->op, call->type, call->operands, call->count,
                                 call->origin);
}

/* A macro, so that a fold that is inlined needs no td_call in memory. */
#define td_fail_call(call, ...) td_fail_at_origin((call)->model, (call)->origin, __VA_ARGS__)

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

/* For a row: one operand of any type, and a result of the type in the name. */
const td_value *td_elaborate_to_int(const td_site *site);
const td_value *td_elaborate_to_string(const td_site *site);

/* Elaborates two operands, which must go together with the first two types. */
const td_value *td_elaborate_pair(const td_site *site, const td_type *first, const td_type *second,
                                  const td_type *result);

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
