/* Pairs defs that have no equal on the other side with their nearest like. */
#ifndef BACKENDS_DIFF_LIKENESS_H
#define BACKENDS_DIFF_LIKENESS_H

#include "backends/diff/contents.h"

/* What narrows the choice. Either function may be NULL. */
typedef struct likeness_rules {
    void *user;
    digest (*family)(void *user, side_id side, const td_record *def); /* a pair must be of one */
    bool (*allows)(void *user, const td_record *old, const td_record *new);
} likeness_rules;

/* `pairs` is over `defs`. Two defs are alike if they have the same classes, or share half of their
 * classes, fields and values. */
void pair_by_likeness(contents *const sides[SIDES], const record_list defs[SIDES], matching *pairs,
                      const likeness_rules *rules);

/* Whether the names share half of their runs of three characters. */
bool have_like_names(const td_record *old, const td_record *new);

/* Whether a parent of the def has that very value in the field. */
bool is_inherited(const td_record *def, const char *field, const td_value *value);

/* Counts of fields. A string that only follows the def's name is neither kept nor changed. */
typedef struct resemblance {
    bool has_same_parents;
    size_t kept, changed;
    size_t kept_own; /* of those kept, the ones whose value is not simply that of a parent */
    size_t unshared; /* that only one of the two has */
} resemblance;

resemblance resemblance_of(contents *const sides[SIDES], const td_record *old,
                           const td_record *new);

#endif
