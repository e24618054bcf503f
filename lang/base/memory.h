/* Memory: blocks charged to the context's budget, and the arenas, pools and vectors made of them.
 *
 * Unless its name says "try", an allocation that cannot be met fails the task that owns it. */
#ifndef TD_MEMORY_H
#define TD_MEMORY_H

#include "base/task.h"

#include <string.h>

/* Counts memory that was obtained some other way against the limit. */
void td_memory_charge(td_task *task, size_t size);

static inline size_t td_rounded_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

/* Uninitialised. A block is freed with the size that it was asked with. */
void *td_block_alloc(td_task *task, size_t size);
void td_block_free(td_context *td, void *block, size_t size);

/* ---- Arenas ---- */

typedef struct td_chunk td_chunk;

typedef struct td_arena {
    char *next, *end;
    td_chunk *chunk; /* the one in use; it links to the full ones */
    td_chunk *spare; /* released, and kept for reuse */
    size_t size;     /* of all its chunks */
    td_task *task;
    bool is_lasting;           /* nothing is ever released from it */
    bool holds_values;         /* and so lies where handles reach: see base/handle.h */
    size_t chunk_size;         /* 0 lets chunks grow with the arena */
    struct td_stock *stock;    /* or NULL */
    struct td_arena *supplier; /* or NULL. It owns the chunks, and is freed instead */
} td_arena;

typedef struct td_arena_mark {
    td_chunk *chunk;
    char *next;
} td_arena_mark;

void *td_arena_grow(td_arena *arena, size_t size);
void td_arena_rewind(td_arena *arena, td_arena_mark mark);
void td_arena_free(td_arena *arena);

/* Hands the spare chunks of one arena to another. */
void td_arena_pass_spares(td_arena *from, td_arena *to);

static inline size_t td_word_aligned(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

/* Arenas are written and trees are read in order, so what lies a little way on is needed soon. */
static TD_IN_LINE void td_fetch_ahead(const void *memory, size_t size)
{
    enum { DISTANCE = 1024, CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const void *)((uintptr_t)memory + DISTANCE + offset));
}

/* Uninitialised, aligned for pointers and 64-bit integers, and never NULL. */
static inline void *td_arena_alloc(td_arena *arena, size_t size)
{
    size = td_word_aligned(size);
    if (TD_UNLIKELY(size >= (size_t)(arena->end - arena->next)))
        return td_arena_grow(arena, size);
    void *memory = arena->next;
    arena->next += size;
    return memory;
}

static inline void *td_arena_copy(td_arena *arena, const void *data, size_t size)
{
    void *copy = td_arena_alloc(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

static inline td_arena_mark td_arena_save(const td_arena *arena)
{
    return (td_arena_mark){ arena->chunk, arena->next };
}

/* Takes back everything allocated since the mark was saved. */
static inline void td_arena_release(td_arena *arena, td_arena_mark mark)
{
    if (TD_UNLIKELY(mark.chunk != arena->chunk))
        td_arena_rewind(arena, mark);
    arena->next = mark.next;
}

/* Both end the text with a NUL. */
char *td_arena_text(td_arena *arena, const char *text, size_t length);
char *td_arena_printf(td_arena *arena, const char *format, ...) TD_PRINTF(2, 3);

#define TD_ALLOC(arena, type, count) ((type *)td_arena_alloc(arena, sizeof(type) * (count)))

/* Fills the memory in place: a copy would have to wait for the stores that it reads. */
#define TD_NEW(arena, type, ...) TD_NEW_AS(TD_JOIN(fresh, __COUNTER__), arena, type, __VA_ARGS__)
#define TD_NEW_AS(fresh, arena, type, ...)                                                         \
    __extension__({                                                                                \
        type *fresh = TD_ALLOC(arena, type, 1);                                                    \
        *fresh = (type){ __VA_ARGS__ };                                                            \
        fresh;                                                                                     \
    })
#define TD_JOIN(a, b) TD_PASTE(a, b)
#define TD_PASTE(a, b) a##b

/* ---- Pools: arena memory that can be handed back, and is reused for the same size ---- */

enum { TD_POOL_GRAIN = 16, TD_POOL_SIZES = 512 };

typedef struct td_pool {
    struct td_pool_link *free[TD_POOL_SIZES];
    td_arena *arena;
} td_pool;

void *td_pool_take(td_pool *pool, size_t size);
void td_pool_give(td_pool *pool, void *memory, size_t size);

/* ---- Vectors: arrays that grow inside an arena. All zeros is an empty one. ---- */

#define TD_VECTOR(type)                                                                            \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

void *td_vector_grow(td_arena *arena, const void *items, size_t *capacity, size_t item_size);

#define TD_PUSH(arena, vector, item)                                                               \
    do {                                                                                           \
        if ((vector).count == (vector).capacity)                                                   \
            (vector).items =                                                                       \
                td_vector_grow(arena, (vector).items, &(vector).capacity, sizeof *(vector).items); \
        (vector).items[(vector).count] = (item);                                                   \
        (vector).count++;                                                                          \
    } while (0)

#endif
