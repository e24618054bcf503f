/* The conditions that a prepared configuration has the answers to, each with a number. They are
 * those of instructions, rules and registers, and so are the same for every header. */
#ifndef BACKENDS_C_SHORTCUTS_CONDITIONS_H
#define BACKENDS_C_SHORTCUTS_CONDITIONS_H

#include "backends/c/rows.h"

typedef struct c_conditions {
    ARRAY(const target_condition *) items; /* by number */
    index_list numbers;                    /* by a condition's own number; 0 if it has none here */
} c_conditions;

/* Needs target_rules_of() to have succeeded. */
c_conditions c_list_conditions(const c_unit *unit);

/* PREFIX_CONDITION_ALWAYS for NULL, and PREFIX_CONDITION_UNLISTED for one that is not listed. */
size_t c_condition_number(const c_conditions *conditions, const target_condition *condition);

/* Defines prefix_conditions, and adds to `tests`, the rows of prefix_rule_tests. */
void c_define_conditions(c_writer *w, const c_conditions *conditions, c_rows *tests);

#endif
