/* What is left of a rule, between codes and operands, once the CPU is known. */
#ifndef BACKENDS_INLINE_SETTLED_RULES_H
#define BACKENDS_INLINE_SETTLED_RULES_H

#include "backends/engine/machine.h"

typedef ARRAY(const target_rule *) rule_list;

bool cpu_satisfies(const machine *cpu, const target_condition *condition);

/* The parts of a rule that have a say in codes: no text, and none for another CPU. */
rule_list coding_parts(const machine *cpu, pool *memory, const target_rule *rule);

/* Goes inside a FIELD, a PART or a LITERAL, and on through each choice or group that leaves one
 * rule. It adds to `rows` the ROWs that it passes over in choices. NULL if it meets a rule that
 * only encodes or only decodes. */
const target_rule *settle_inner_rule(const machine *cpu, pool *memory, const target_rule *outer,
                                     rule_list *rows);

/* Whether the code of an outer rule involves any operand but its own. */
bool involves_others(const machine *cpu, const target_rule *outer);

#endif
