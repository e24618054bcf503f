/* Patterns for the names of records and fields, as the shell has them: `*`, `?`, `[a-z]` and
 * `[!a-z]`. A pattern must match the whole name, and a name always matches itself. */
#ifndef BACKENDS_SUPPORT_PATTERN_H
#define BACKENDS_SUPPORT_PATTERN_H

#include "backends/support/array.h"

bool pattern_matches(const char *pattern, const char *name);

/* Whether the name passes a filter: it matches one of the patterns, or there are none. */
bool patterns_admit(const string_list *patterns, const char *name);

/* Whether it has no wildcard, so that finding nothing means a misspelt name. */
bool pattern_is_literal(const char *pattern);

#endif
