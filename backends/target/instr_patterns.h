/* A dag such as (ADDI GPR:$rd, X0, simm12:$imm), which stands for an instruction whose operands
 * pass some tests. An InstAlias has one, and a CompressPat two. */
#ifndef BACKENDS_TARGET_INSTR_PATTERNS_H
#define BACKENDS_TARGET_INSTR_PATTERNS_H

#include "backends/support/array.h"
#include "backends/target/rules/rule.h"

typedef enum operand_test_kind {
    OPERAND_IS_REGISTER,  /* `value` is its number, or 0 for none */
    OPERAND_IS_IMMEDIATE, /* `value` itself */
    OPERAND_IS_IN_CLASS,  /* `value` is the class's number */
    OPERAND_IS_SAME,      /* as the operand at position `value` */
    OPERAND_IS_IN_MODE,   /* `value` is the hardware mode, whatever the operand */
    OPERAND_FITS          /* `value` is the call of an MCOperandPredicate or 0; or see `rule` */
} operand_test_kind;

typedef struct operand_test {
    operand_test_kind kind;
    size_t operand;
    int64_t value;
    const target_rule *rule; /* may be NULL */
} operand_test;

typedef ARRAY(operand_test) operand_test_list;

typedef struct instr_pattern {
    const target_instr *instr;
    operand_test_list tests;
    ARRAY(target_operand_group) named; /* the operands to which it gives names and types */
    bool varies_by_mode;               /* it holds a RegisterByHwMode */
    bool lacks_mode;                   /* which has no register in the mode that it was read for */
} instr_pattern;

typedef struct pattern_source {
    const td_record *record;
    const td_value *dag;
    const char *subject; /* for messages: "the alias's result" */
    size_t mode;         /* in which a RegisterByHwMode is read */
    bool may_give_ties;  /* either all tied operands have arguments, or none has */
    bool warns_of_misfits;
    bool is_optional; /* a fault is only a warning */
} pattern_source;

/* False after reporting a fault. Needs target_rules_of() to have succeeded. */
bool read_instr_pattern(target_model *model, const pattern_source *source, instr_pattern *pattern);

/* NULL if it gives no operand this name. */
const target_operand_group *find_named_operand(const instr_pattern *pattern, const char *name);

#endif
