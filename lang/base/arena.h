/* Arenas, and arrays that grow inside them.
 *
 * An arena hands out memory from large chunks, and frees it all at once. It can also be used as a
 * stack: save a mark, allocate, and release everything since the mark. No allocation returns NULL,
 * because a supplier that has no memory to give does not return. */
#ifndef TD_ARENA_H
#define TD_ARENA_H

#include "base/compiler.h"

#include <stdarg.h>
#include <string.h>

/* Where an arena gets its chunks. */
typedef struct td_supplier {
    void *(*take)(struct td_supplier *self, size_t size);
    void (*give_back)(struct td_supplier *self, void *block, size_t size);
} td_supplier;

typedef struct td_chunk td_chunk;

typedef struct td_arena_mark {
    char *next, *end; /* the free space */
    td_chunk *chunks; /* newest first */
} td_arena_mark;

/* Start from { .supplier }. */
typedef struct td_arena {
    td_arena_mark now;
    td_chunk *spares; /* released, and kept for reuse */
    size_t size;      /* of all its chunks */
    td_supplier *supplier;
} td_arena;

/* The slow halves of td_arena_alloc() and td_arena_release(). */
void *td_arena_grow(td_arena *arena, size_t size);
void td_arena_drop_chunks(td_arena *arena, const td_chunk *kept);

static inline size_t td_word_aligned(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

/* The bytes in an array, or more than any supplier has if they are too many to count. */
static inline size_t td_array_size(uint64_t count, size_t item_size)
{
    return count <= SIZE_MAX / 2 / item_size ? (size_t)count * item_size : SIZE_MAX / 2;
}

/* An arena is written in order, and a syntax tree is read in the order in which it was written, so
 * what lies a little way on will be needed soon. */
static TD_IN_LINE void td_fetch_ahead(const void *memory, size_t size)
{
    enum { DISTANCE = 1024, CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const void *)((uintptr_t)memory + DISTANCE + offset));
}

/* Uninitialised, and aligned for pointers and 64-bit integers. */
static inline void *td_arena_alloc(td_arena *arena, size_t size)
{
    size = td_word_aligned(size);
    if (TD_UNLIKELY(size >= (size_t)(arena->now.end - arena->now.next)))
        return td_arena_grow(arena, size);
    void *memory = arena->now.next;
    arena->now.next += size;
    return memory;
}

static inline void *td_arena_copy(td_arena *arena, const void *data, size_t size)
{
    void *copy = td_arena_alloc(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

static inline void *td_arena_zeros(td_arena *arena, size_t size)
{
    return memset(td_arena_alloc(arena, size), 0, size);
}

/* Each ends the text with a NUL. */
char *td_arena_text(td_arena *arena, const char *text, size_t length);
char *td_arena_printf(td_arena *arena, const char *format, ...) TD_PRINTF(2, 3);
char *td_arena_vprintf(td_arena *arena, const char *format, va_list args) TD_PRINTF(2, 0);

static inline td_arena_mark td_arena_save(const td_arena *arena)
{
    return arena->now;
}

/* Takes back everything allocated since the mark was saved. */
static inline void td_arena_release(td_arena *arena, td_arena_mark mark)
{
    if (TD_UNLIKELY(mark.chunks != arena->now.chunks)) {
        td_arena_drop_chunks(arena, mark.chunks);
        arena->now.end = mark.end;
    }
    arena->now.next = mark.next;
}

/* Both leave the arena empty and usable. The first keeps its chunks for what comes next. */
void td_arena_clear(td_arena *arena);
void td_arena_free(td_arena *arena);

#define TD_ALLOC(arena, type, count)                                                               \
    ((type *)td_arena_alloc(arena, td_array_size(count, sizeof(type))))
#define TD_ZEROS(arena, type, count)                                                               \
    ((type *)td_arena_zeros(arena, td_array_size(count, sizeof(type))))

/* A new object with that initialiser, as in TD_NEW(arena, point, .x = 1). */
#define TD_NEW(arena, type, ...) TD_NEW_AS(TD_JOIN(fresh, __COUNTER__), arena, type, __VA_ARGS__)
#define TD_NEW_AS(fresh, arena, type, ...)                                                         \
    __extension__({                                                                                \
        type *fresh = TD_ALLOC(arena, type, 1);                                                    \
        *fresh = (type){ __VA_ARGS__ };                                                            \
        fresh;                                                                                     \
    })
#define TD_JOIN(a, b) TD_PASTE(a, b)
#define TD_PASTE(a, b) a##b

/* ---- Vectors. All zeros is an empty one. ---- */

#define TD_VECTOR(type)                                                                            \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

/* Moves the items to where there is room for `wanted`. What follows them is uninitialised. */
void *td_vector_grow(td_arena *arena, const void *items, size_t *capacity, size_t wanted,
                     size_t item_size);

#define TD_PUSH(arena, vector, item)                                                               \
    do {                                                                                           \
        if (!(vector).items || (vector).count == (vector).capacity)                                \
            (vector).items = td_vector_grow(arena, (vector).items, &(vector).capacity,             \
                                            (vector).count + 1, sizeof *(vector).items);           \
        (vector).items[(vector).count] = (item);                                                   \
        (vector).count++;                                                                          \
    } while (0)

#define TD_POP(vector) ((vector).items[--(vector).count])
#define TD_LAST(vector) ((vector).items[(vector).count - 1])

/* Just past the last item. An empty one may have no items at all, and C forbids NULL + 0. */
#define TD_END(vector) ((vector).count ? (vector).items + (vector).count : (vector).items)

#endif
