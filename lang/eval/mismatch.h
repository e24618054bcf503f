/* Type errors. Each says what was expected and what was found, and its notes say where each came
 * from, if that is on another line. */
#ifndef TD_MISMATCH_H
#define TD_MISMATCH_H

#include "eval/elaborator.h"

/* Where a record's source declares a field. A field's name leads to its latest declaration. */
typedef struct td_declaration {
    td_loc loc;
    uint32_t owner; /* the start of the record's location, which its copies share */
    const struct td_declaration *earlier;
} td_declaration;

/* What calls for a type: one of the two. */
typedef struct td_demand {
    td_name *field; /* of the record being read */
    const td_parameter *parameter;
} td_demand;

void td_add_declaration(td_model *m, const td_record *record, td_name *field, td_loc loc);

/* As td_elaborate(), with `demand` to blame for `expected`. It is NULL for an operator's own. */
const td_value *td_elaborate_for(td_elaborator *e, const td_expr *expr, const td_type *expected,
                                 const td_demand *demand);

/* For an expression that cannot have the type that was passed down to it as `expected`. */
noreturn void td_fail_expected(const td_elaborator *e, td_loc loc, const char *format, ...)
    TD_PRINTF(3, 4);

/* For an expression whose value is of no use at `loc`. The message ends with that value. */
noreturn void td_fail_found(const td_elaborator *e, td_loc loc, const char *opening,
                            const td_expr *expr, const td_value *value);

/* These add a note to the error just logged, if they have one to add. */
void td_cite_field(td_model *m, const td_record *record, td_name *field);
void td_cite_parameter(td_model *m, const td_parameter *parameter);

/* For an expression that is a name or a selected field. `record` holds it, or is NULL. */
void td_cite_value(td_model *m, const td_record *record, const td_expr *expr,
                   const td_value *value);

#endif
