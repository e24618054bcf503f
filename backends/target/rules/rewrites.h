/* The CompressPat records, each of which pairs an instruction with a shorter one that does the
 * same. They are read only where RuleMachine says that the machine compresses. */
#ifndef BACKENDS_TARGET_RULES_REWRITES_H
#define BACKENDS_TARGET_RULES_REWRITES_H

#include "backends/target/instr_patterns.h"

/* Turns an instruction that passes the tests into another. */
typedef struct target_rewrite {
    const td_record *record;
    const target_instr *from, *to;
    const target_condition *condition;
    operand_test_list tests;
    /* One for each operand of `to`, in order: a register, an immediate, or the same as an operand
     * of `from`. */
    operand_test_list results;
} target_rewrite;

/* By the opcode of `from`, and then in the order of their definitions. */
typedef ARRAY(target_rewrite) target_rewrite_list;

typedef struct target_rewrites {
    target_rewrite_list expansions, compressions;
} target_rewrites;

/* Needs target_rules_of() to have succeeded. */
const target_rewrites *target_rewrites_of(target_model *model);

#endif
