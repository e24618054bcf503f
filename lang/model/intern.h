/* Interning: the look-up that makes equal values identical.
 *
 * Values are found in an open-addressed table, where each probe is likely a cache miss. But a new
 * compound value usually has a part that is itself new, and so in the cache. Its newest part is
 * its anchor: the first value to have a given anchor hangs off that, and skips the table. */
#ifndef TD_INTERN_H
#define TD_INTERN_H

#include "model/value.h"

enum { TD_SMALL_INTS = 1024, TD_RECENT_NUMBERS = 1024 };

typedef struct td_values {
    /* Apart, so that a search that fails reads only the hashes. A hash of 0 marks an empty slot. */
    const td_value **slots;
    uint32_t *hashes;
    size_t mask, room;
    uint32_t count;

    const td_value *unset, *bits[2], *empty_string;
    const td_value *small_ints[TD_SMALL_INTS]; /* from -1 up, once made */

    const td_value *recent_numbers[TD_RECENT_NUMBERS]; /* of bits types: a cache */

    /* "anonymous_N" by N. See model/string.c. */
    TD_VECTOR(const td_value *) anonymous_names;
    bool has_spelled_anonymous_name;
} td_values;

/* A search for a value, which ends at the place where it would go. */
typedef struct td_probe {
    const td_value *anchor; /* if that is the place */
    uint32_t hash;
    size_t position;
} td_probe;

static inline td_probe td_probe_table(uint32_t hash)
{
    return (td_probe){ .hash = hash | 1U << 31, .position = hash };
}

/* The next value in the table that has the probe's hash, or NULL. */
static inline const td_value *td_probe_next(const td_values *table, td_probe *probe)
{
    for (uint32_t hash; (hash = table->hashes[probe->position &= table->mask]); probe->position++)
        if (hash == probe->hash)
            return table->slots[probe->position++];
    return NULL;
}

/* Starts to fetch what a probe for this hash will read. */
static inline void td_probe_soon(const td_values *table, uint32_t hash)
{
    __builtin_prefetch(&table->hashes[hash & table->mask]);
    __builtin_prefetch(&table->slots[hash & table->mask]);
}

/* The newer of an anchor so far and one more part. */
static inline const td_value *td_newer(const td_value *anchor, const td_value *part)
{
    return part->number > anchor->number ? part : anchor;
}

void td_values_init(td_context *td);
void td_values_free(td_context *td);

/* Adds a value to a table that has no room left. */
void td_values_grow(td_context *td, const td_value *value, uint32_t hash);

#endif
