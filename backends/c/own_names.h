/* The names that the templates use, and what happens when a description wants one of them.
 *
 * A program written against a release must keep compiling. So a description that has a table called
 * `rules` keeps gpu_rules, as it always has, and the template's newer array becomes gpu_rules_.
 * Only the names in templates/released.h are the headers' own whatever the description says. */
#ifndef BACKENDS_C_OWN_NAMES_H
#define BACKENDS_C_OWN_NAMES_H

#include "backends/c/unit.h"

/* Reserves them in the unit's scope, and notes those that give way. */
void c_reserve_own_names(c_unit *unit);

#endif
