/* InstAlias: another way to print an instruction whose operands pass some tests. */
#ifndef BACKENDS_TARGET_ALIASES_H
#define BACKENDS_TARGET_ALIASES_H

#include "backends/target/asm_strings.h"

typedef enum alias_test_kind {
    ALIAS_IS_REGISTER,  /* `value` is its number, or 0 for none */
    ALIAS_IS_IMMEDIATE, /* `value` itself */
    ALIAS_IS_IN_CLASS,  /* `value` is the class's number */
    ALIAS_IS_SAME,      /* as the operand at position `value` */
    ALIAS_IS_IN_MODE,   /* `value` is the hardware mode, whatever the operand */
    ALIAS_SATISFIES     /* `value` is the number of a call of an MCOperandPredicate */
} alias_test_kind;

typedef struct alias_test {
    alias_test_kind kind;
    size_t operand;
    int64_t value;
} alias_test;

typedef struct target_alias {
    const td_record *record;
    const target_instr *instr;
    int64_t priority;
    const target_condition *condition;
    ARRAY(alias_test) tests;
    asm_format format;
} target_alias;

typedef ARRAY(target_alias) target_alias_list;

/* The aliases that a variant may print: by opcode, then by falling priority, then in the order of
 * their definitions. Those that differ only in their text are left out. Needs target_hooks_of() to
 * have succeeded. False after errors. */
bool target_read_aliases(target_model *model, size_t variant, target_alias_list *aliases);

#endif
