/* Seeing through a group that only puts text around an operand, as in "(a0)". */
#ifndef BACKENDS_C_SHORTCUTS_SUBJECTS_H
#define BACKENDS_C_SHORTCUTS_SUBJECTS_H

#include "backends/target/rules/rule.h"

/* The one part of a group that is more than text for this use, if it is used on every CPU. Else
 * NULL. A GIVEN rule about another operand may come before it, and is stored in *given. */
const target_rule *c_subject_of(const target_rule *group, rule_flag use, const target_rule **given);

#endif
