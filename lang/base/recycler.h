/* A recycler: arena memory that can be handed back, and is then reused for the same size. */
#ifndef TD_RECYCLER_H
#define TD_RECYCLER_H

#include "base/arena.h"

enum { TD_RECYCLER_GRAIN = 16, TD_RECYCLER_SIZES = 512 };

typedef struct td_free_block {
    struct td_free_block *next;
} td_free_block;

/* Start from { .arena }. */
typedef struct td_recycler {
    td_arena *arena;
    td_free_block *free[TD_RECYCLER_SIZES]; /* by size, in grains */
} td_recycler;

static inline size_t td_grains_in(size_t size)
{
    return (size + TD_RECYCLER_GRAIN - 1) / TD_RECYCLER_GRAIN;
}

static inline void *td_recycler_take(td_recycler *recycler, size_t size)
{
    size_t grains = td_grains_in(size);
    if (grains >= TD_RECYCLER_SIZES || !recycler->free[grains]) {
        void *fresh = td_arena_alloc(recycler->arena, grains * TD_RECYCLER_GRAIN);
        td_fetch_ahead(fresh, size);
        return fresh;
    }
    td_free_block *block = recycler->free[grains];
    recycler->free[grains] = block->next;
    return block;
}

static inline void td_recycle(td_recycler *recycler, void *memory, size_t size)
{
    size_t grains = td_grains_in(size);
    if (grains == 0 || grains >= TD_RECYCLER_SIZES)
        return;
    td_free_block *block = memory;
    block->next = recycler->free[grains];
    recycler->free[grains] = block;
}

#endif
