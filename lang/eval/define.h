/* Building records: inheriting, setting fields, and completing a def. */
#ifndef TD_DEFINE_H
#define TD_DEFINE_H

#include "eval/range.h"
#include "eval/resolve.h"

/* One class after a colon. */
typedef struct td_parent {
    const td_record *class;
    td_arguments arguments;
    td_loc loc;
} td_parent;

/* One assignment to a field: an initialiser or a `let`. */
struct td_assignment {
    td_name *field;
    td_let_mode mode;
    const td_bit_range *bits; /* or NULL */
    const td_value *value;
    const td_expr *syntax; /* of the value */
    td_loc name_loc, value_loc;
};

void td_inherit(td_model *m, td_record *record, const td_parent *parent);

/* Adds an unset field, or unsets one that the record has. */
void td_declare_field(td_model *m, td_record *record, const td_field *field, td_loc loc);

/* The slot of a field that the record must have. */
uint32_t td_require_field(td_model *m, const td_record *record, td_name *field, td_loc loc);

void td_assign(td_model *m, td_record *record, const td_assignment *assignment);

/* Resolves a def for the last time, checks it, and adds it to the catalog. False if it was dropped
 * instead, for a name that only then turned out to be taken. */
bool td_complete_def(td_model *m, td_record *def);

/* The helper record for an instance whose arguments hold no variable, made on first use. It takes
 * the next anonymous name, which is why the order of evaluation shows in the output:
 *
 *     def A { C First = C<1>; C Second = C<2>; C Again = C<1>; }     // anonymous_0, _1 and _0 */
const td_value *td_instantiate(td_model *m, const td_value *instance);

/* Reports a failed assert, which does not end the evaluation, or a dump. */
void td_run_check(td_model *m, td_check check);

#endif
