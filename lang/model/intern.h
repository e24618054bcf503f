/* Interning: the look-up that makes equal values identical.
 *
 * Values are found in a hash table, where each probe is likely a cache miss. But a new compound
 * value usually has a part that is itself new, and so in the cache. Its newest part is its anchor:
 * the first value to have a given anchor hangs off that, and skips the table. */
#ifndef TD_INTERN_H
#define TD_INTERN_H

#include "base/table.h"
#include "model/value.h"

enum { TD_SMALL_INTS = 1024, TD_RECENT_NUMBERS = 1024 };

typedef struct td_values {
    td_table table;
    uint32_t count;

    const td_value *unset, *bits[2], *empty_string;
    const td_value *small_ints[TD_SMALL_INTS]; /* from -1 up, once made */

    const td_value *recent_numbers[TD_RECENT_NUMBERS]; /* of bits types: a cache */

    /* "anonymous_N" by N. See model/string.c. */
    TD_VECTOR(const td_value *) anonymous_names;
    bool has_spelled_anonymous_name;
} td_values;

/* A search for a value. One that fails tells where the value would go. */
typedef struct td_probe {
    const td_value *anchor; /* or NULL for the table */
    td_search search;
} td_probe;

static inline td_probe td_probe_table(const td_values *values, uint32_t hash)
{
    return (td_probe){ .search = td_search_for(&values->table, hash) };
}

/* The next value in the table that may have the probe's hash, or NULL. */
static inline const td_value *td_probe_next(const td_values *values, td_probe *probe)
{
    return td_table_next(&values->table, &probe->search);
}

/* The newer of an anchor so far and one more part. */
static inline const td_value *td_newer(const td_value *anchor, const td_value *part)
{
    return part->number > anchor->number ? part : anchor;
}

void td_values_init(td_context *td);

#endif
