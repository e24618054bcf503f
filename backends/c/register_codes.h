/* The registers that each code of a REGISTER rule may stand for. */
#ifndef BACKENDS_C_REGISTER_CODES_H
#define BACKENDS_C_REGISTER_CODES_H

#include "backends/support/array.h"
#include "backends/target/rules/rule.h"

typedef struct c_coded_register {
    uint64_t code;
    const target_register *reg;
    bool is_always_member; /* the class has it in every hardware mode */
} c_coded_register;

/* By code, and those of one code in the order in which they are tried. */
typedef ARRAY(c_coded_register) c_coded_register_list;

/* Empty if the rule has no class or no field. A register is listed for each hardware mode in which
 * the class has it. */
c_coded_register_list c_register_codes(target_model *model, pool *memory, const target_rule *rule);

/* Registers whose numbers follow one another. */
typedef struct c_register_range {
    size_t first, last;
    const target_condition *condition; /* that a CPU must meet to have them; may be NULL */
} c_register_range;

typedef ARRAY(c_register_range) c_register_range_list;

/* The registers that are sure to have a code wherever the CPU has them, the widest range first.
 * Narrows *hull, which has every register, to a range outside which none has a code. */
c_register_range_list c_coded_ranges(target_model *model, pool *memory, const target_rule *rule,
                                     c_register_range *hull);

#endif
