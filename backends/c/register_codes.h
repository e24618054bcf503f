/* The registers that each code of a REGISTER rule may stand for. */
#ifndef BACKENDS_C_REGISTER_CODES_H
#define BACKENDS_C_REGISTER_CODES_H

#include "backends/c/unit.h"
#include "backends/target/rules/rule.h"

typedef struct c_coded_register {
    uint64_t code;
    const target_register *reg;
    bool is_always_member; /* the class has it in every hardware mode */
} c_coded_register;

/* By code, and those of one code in the order in which they are tried. */
typedef struct c_coded_register_list {
    c_coded_register *items;
    size_t count, capacity;
} c_coded_register_list;

/* Empty if the rule has no class or no field. A register is listed for each hardware mode in which
 * the class has it. The list is made once, and lasts as long as the unit. */
c_coded_register_list c_register_codes(c_unit *unit, const target_rule *rule);

/* Registers whose numbers follow one another. */
typedef struct c_register_range {
    size_t first, last;
    const target_condition *condition; /* that a CPU must meet to have them; may be NULL */
} c_register_range;

typedef ARRAY(c_register_range) c_register_range_list;

/* The registers that are sure to have a code wherever the CPU has them, the widest range first.
 * Narrows *hull, which has every register, to a range outside which none has a code. */
c_register_range_list c_coded_ranges(c_unit *unit, const target_rule *rule, c_register_range *hull);

#endif
