/* The table that makes equal values identical. It is open-addressed and holds only hashes and
 * numbers, so that a probe rarely touches a value and growing touches none. */
#ifndef TD_INTERN_H
#define TD_INTERN_H

#include "model/value.h"

enum { TD_SMALL_INTS = 1024 };

typedef struct td_intern_slot {
    uint32_t hash;
    uint32_t number; /* 0 if the slot is empty */
} td_intern_slot;

typedef struct td_values {
    td_intern_slot *slots;
    size_t mask;
    const td_value **by_number; /* with room for as many as fill the slots by three quarters */
    uint32_t count, capacity;

    const td_value *unset, *bits[2], *empty_string, *small_ints[TD_SMALL_INTS];
} td_values;

/* A search for the values with one hash. */
typedef struct td_probe {
    const td_values *table;
    uint32_t hash;
    size_t position;
} td_probe;

static inline td_probe td_probe_start(const td_values *table, uint32_t hash)
{
    return (td_probe){ table, hash, hash };
}

/* NULL when there are no more. */
static inline const td_value *td_probe_next(td_probe *probe)
{
    for (;;) {
        td_intern_slot slot = probe->table->slots[probe->position++ & probe->table->mask];
        if (!slot.number)
            return NULL;
        if (slot.hash == probe->hash)
            return probe->table->by_number[slot.number];
    }
}

void td_values_init(td_context *td);
void td_values_free(td_context *td);

/* A node with `extra` bytes after it and the summary's marks, once that is within the limits. */
td_value *td_value_alloc(td_context *td, td_kind kind, const td_type *type, td_summary summary,
                         size_t extra);

/* Numbers a finished value. The first also makes it findable under the hash. */
const td_value *td_intern_add(td_context *td, td_value *value, uint32_t hash);
const td_value *td_number_value(td_context *td, td_value *value);

#endif
