/* --rules: a file of rules, or those installed for the description's target. */
#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "cli/evaluation.h"

/* Includes the rules after a description: a path, "auto", or NULL for none. False after reporting
 * an error. */
bool add_rules(td_context *td, const char *rules, const evaluation_options *options,
               reporter *report);

/* Whether rules are installed for the description's target. */
bool has_installed_rules(td_context *td, const evaluation_options *options);

/* The names of the targets that have them, as "A, B and C". */
const char *targets_with_rules(pool *memory, const evaluation_options *options);

#endif
