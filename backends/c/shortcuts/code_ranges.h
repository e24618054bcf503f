/* Short cuts for the encoder: ranges of operands whose codes follow by arithmetic. Whatever is not
 * plain to see here is left to the walk of the field's rule. */
#ifndef BACKENDS_C_SHORTCUTS_CODE_RANGES_H
#define BACKENDS_C_SHORTCUTS_CODE_RANGES_H

#include "backends/c/shortcuts/conditions.h"
#include "backends/target/rules/rule.h"

typedef struct c_code_ranges {
    c_unit *unit;
    c_conditions conditions;
    c_rows rows;
    size_t *firsts; /* by a rule's serial: one more than its list's position; 0 until made */
} c_code_ranges;

c_code_ranges c_start_code_ranges(c_unit *unit);

/* The position of the list for a field's rule. For NULL, the list is empty. */
size_t c_code_ranges_for(c_code_ranges *ranges, const target_rule *rule);

/* The first range of any rule but a FIELD, or all zeros. Its `condition` is not worked out. */
prefix_code_range c_first_code_range(c_unit *unit, const target_rule *rule);

#endif
