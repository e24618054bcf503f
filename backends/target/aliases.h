/* InstAlias: another way to write an instruction whose operands pass some tests. */
#ifndef BACKENDS_TARGET_ALIASES_H
#define BACKENDS_TARGET_ALIASES_H

#include "backends/target/asm_strings.h"
#include "backends/target/instr_patterns.h"

typedef struct target_alias {
    const td_record *record;
    const char *asm_string;
    instr_pattern pattern;
    int64_t priority; /* for printing; less than 1 means never */
    const target_condition *condition;
} target_alias;

typedef ARRAY(target_alias) target_alias_list;

/* All of them: by opcode, then by falling priority, then in the order of their definitions. One
 * that is never printed and is ill-formed is left out, with a warning. Needs target_rules_of() to
 * have succeeded. */
const target_alias_list *target_aliases_of(target_model *model);

/* An alias is meant to abbreviate, so as in LLVM one with more words than its instruction is never
 * printed. */
bool target_may_print_alias(target_model *model, const target_alias *alias, size_t variant);

/* As asm_format_of(). */
bool target_alias_format(target_model *model, const target_alias *alias, size_t variant,
                         asm_format *format);

#endif
