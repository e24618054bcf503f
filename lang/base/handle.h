/* Handles: pointers of half the size, for the places that hold values by the million.
 *
 * A handle counts words from the context, so the context and all its values must lie together.
 * The context is put where the address space is empty, and the blocks of its arena around it. */
#ifndef TD_HANDLE_H
#define TD_HANDLE_H

#include "tdgen.h"

typedef struct td_handle {
    int32_t words; /* 0 for no value */
} td_handle;

static inline td_handle td_handle_of(const td_context *td, const td_value *value)
{
    return (td_handle){ (int32_t)((intptr_t)((uintptr_t)value - (uintptr_t)td) >> 3) };
}

static inline const td_value *td_value_at(const td_context *td, td_handle handle)
{
    return (const td_value *)((uintptr_t)td + ((uintptr_t)handle.words << 3));
}

/* A context of all zeros, or NULL. */
td_context *td_map_context(void);

/* A block that handles can reach, or NULL. It is not charged, and any thread may ask. Like the
 * context, it is freed with munmap(). */
void *td_map_within_reach(td_context *td, size_t size);

#endif
