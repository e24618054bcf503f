/* An operator's descriptor: its one row in eval/ops/. The model needs it to print an operation and
 * to mark what that depends on; the rest is for the evaluator. */
#ifndef TD_OPERATOR_H
#define TD_OPERATOR_H

#include "model/format.h"

enum { TD_MAX_OPERANDS = 5, TD_MAX_BOUND = 2, TD_VARIADIC = 0 };

/* See eval/ops/operator.h. */
typedef struct td_site td_site;
typedef struct td_call td_call;

typedef enum td_type_argument { TD_TYPE_NONE, TD_TYPE_OPTIONAL, TD_TYPE_REQUIRED } td_type_argument;

/* The result, or NULL while the operands do not allow one. The caller takes back any scratch
 * memory that it uses. */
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

/* Fills `names` with those that the operation binds, and NULL after them. */
void td_bound_names(const td_operator *op, const td_value *const *operands,
                    const td_name *names[TD_MAX_BOUND]);

#endif
