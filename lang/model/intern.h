/* Interning: the look-up that makes equal values identical.
 *
 * Most values are found in an open-addressed table, where each probe is likely a cache miss. But
 * a new compound value usually has a part that is itself new, and so in the cache. Its newest part
 * is its anchor: the first value to have a given anchor hangs off that, and skips the table. */
#ifndef TD_INTERN_H
#define TD_INTERN_H

#include "model/value.h"

enum { TD_SMALL_INTS = 1024, TD_MOST_ANCHORED_PARTS = 24 };

typedef struct __attribute__((packed, aligned(4))) td_intern_slot {
    const td_value *value; /* NULL if the slot is empty */
    uint32_t hash;
} td_intern_slot;

typedef struct td_values {
    td_intern_slot *slots;
    size_t mask, filled;
    uint32_t count;

    const td_value *unset, *bits[2], *empty_string;
    const td_value *small_ints[TD_SMALL_INTS]; /* from -1 up, once made */
} td_values;

/* The newer of an anchor so far and one more part. Either may be NULL. */
static inline const td_value *td_newer(const td_value *anchor, const td_value *part)
{
    return part && (!anchor || part->number > anchor->number) ? part : anchor;
}

/* A search for the values that may equal one with this hash and anchor (or NULL). */
typedef struct td_probe {
    const td_values *table;
    uint32_t hash;
    const td_value *anchor;
    bool has_tried_anchor;
    size_t position;
} td_probe;

static inline td_probe td_probe_start(const td_values *table, uint32_t hash, const td_value *anchor)
{
    return (td_probe){ table, hash, anchor, !anchor, hash };
}

/* NULL when there are no more. */
static inline const td_value *td_probe_next(td_probe *probe)
{
    if (!probe->has_tried_anchor) {
        probe->has_tried_anchor = true;
        return probe->anchor->first_user;
    }
    for (;;) {
        const td_intern_slot *slot = &probe->table->slots[probe->position++ & probe->table->mask];
        if (!slot->value || slot->hash == probe->hash)
            return slot->value;
    }
}

/* Starts to fetch what a probe for this hash will read. */
static inline void td_probe_soon(const td_values *table, uint32_t hash)
{
    __builtin_prefetch(&table->slots[hash & table->mask]);
}

void td_values_init(td_context *td);
void td_values_free(td_context *td);

/* A numbered node with `extra` bytes after it and the summary's marks, if that is within limits. */
td_value *td_value_alloc(td_context *td, td_kind kind, const td_type *type, td_summary summary,
                         size_t extra);

/* Adds the finished value that the probe did not find, and returns it. */
const td_value *td_intern_add(td_context *td, const td_value *value, const td_probe *probe);

#endif
