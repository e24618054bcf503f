#include "base/memory.h"

#include "base/prefault.h"
#include "context.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { MIB = 1 << 20, HUGE_PAGE = 2 * MIB, FIRST_CHUNK = 16 << 10, LARGE_REQUEST = 64 << 10 };

struct td_chunk {
    td_chunk *previous;
    size_t size; /* with this header */
    char data[];
};

struct td_pool_link {
    struct td_pool_link *next;
};

void td_memory_charge(td_task *task, size_t size)
{
    td_context *td = task->td;
    uint64_t total = atomic_fetch_add(&td->memory_used, size) + (uint64_t)size;
    if (total / MIB < td->options[TD_OPTION_MAX_MEMORY] + td->memory_excused / MIB)
        return;
    atomic_fetch_sub(&td->memory_used, size);
    td_log_limit(task, task->place, TD_OPTION_MAX_MEMORY);
    td_task_abort(task);
}

static size_t in_huge_pages(size_t size)
{
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* Huge pages save most page faults and TLB misses, but the system grants them only to a block that
 * is aligned like one. */
static void *map_huge(size_t size)
{
    size = in_huge_pages(size);
    char *mapping =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    size_t before = in_huge_pages((uintptr_t)mapping) - (uintptr_t)mapping;
    if (before)
        munmap(mapping, before);
    munmap(mapping + before + size, HUGE_PAGE - before);
#ifdef MADV_HUGEPAGE
    madvise(mapping + before, size, MADV_HUGEPAGE);
#endif
    return mapping + before;
}

void *td_block_alloc(td_task *task, size_t size)
{
    td_memory_charge(task, size);
    void *block = size >= HUGE_PAGE ? map_huge(size) : malloc(size);
    if (!block) {
        atomic_fetch_sub(&task->td->memory_used, size);
        td_task_fail(task, task->place, "out of memory");
    }
    return block;
}

void td_block_free(td_context *td, void *block, size_t size)
{
    atomic_fetch_sub(&td->memory_used, size);
    if (size >= HUGE_PAGE)
        munmap(block, in_huge_pages(size));
    else
        free(block);
}

/* Chunks grow with the arena, so that a small input stays small and a large one gets huge pages. */
static td_chunk *new_chunk(td_arena *arena, size_t needed)
{
    size_t size = arena->size < FIRST_CHUNK ? FIRST_CHUNK : arena->size;
    if (size >= HUGE_PAGE / 4)
        size = HUGE_PAGE;
    if (arena->chunk_size)
        size = arena->chunk_size;
    if (size < needed)
        size = needed < HUGE_PAGE ? needed : in_huge_pages(needed);
    td_chunk *chunk = td_block_alloc(arena->task, size);
    chunk->size = size;
    arena->size += size;
    return chunk;
}

static void free_chunk(td_arena *arena, td_chunk *chunk)
{
    arena->size -= chunk->size;
    td_block_free(arena->task->td, chunk, chunk->size);
}

static void add_spare(td_arena *arena, td_chunk *chunk)
{
    chunk->previous = arena->spare;
    arena->spare = chunk;
}

static td_chunk *take_spare(td_arena *arena)
{
    td_chunk *chunk = arena->spare;
    arena->spare = chunk->previous;
    return chunk;
}

/* Spares that are too small are freed on the way. */
static td_chunk *spare_or_new_chunk(td_arena *arena, size_t needed)
{
    while (arena->spare && arena->spare->size < needed)
        free_chunk(arena, take_spare(arena));
    return arena->spare ? take_spare(arena) : new_chunk(arena, needed);
}

/* Takes the block that has been got ready, and orders the next. Its header is written only now,
 * since to write it earlier would be to take the very fault that the other thread is there for. */
static td_chunk *prefaulted_chunk(td_arena *arena)
{
    td_chunk *chunk = arena->ready ? arena->ready : td_block_alloc(arena->task, HUGE_PAGE);
    arena->ready = NULL;
    chunk->size = HUGE_PAGE;
    arena->size += HUGE_PAGE;
    add_spare(arena, chunk); /* where it is safe if the next step fails */
    arena->ready = td_block_alloc(arena->task, HUGE_PAGE);
    td_prefault(arena->prefaulter, arena->ready, HUGE_PAGE);
    return take_spare(arena);
}

/* Goes behind the chunk in use, whose free space would otherwise be lost. */
static void *in_own_chunk(td_arena *arena, size_t size)
{
    td_chunk *chunk = td_block_alloc(arena->task, size);
    *chunk = (td_chunk){ arena->chunk->previous, size };
    arena->chunk->previous = chunk;
    arena->size += size;
    return chunk->data;
}

void *td_arena_grow(td_arena *arena, size_t size)
{
    size_t needed = sizeof(td_chunk) + size;
    if (arena->is_lasting && arena->chunk && size >= LARGE_REQUEST)
        return in_own_chunk(arena, needed);
    bool is_large = arena->prefaulter && arena->size >= HUGE_PAGE / 4;
    td_chunk *chunk = is_large ? prefaulted_chunk(arena) : spare_or_new_chunk(arena, needed);
    chunk->previous = arena->chunk;
    arena->chunk = chunk;
    arena->next = chunk->data + size;
    arena->end = (char *)chunk + chunk->size;
    return chunk->data;
}

void td_arena_pass_spares(td_arena *from, td_arena *to)
{
    while (from->spare) {
        from->size -= from->spare->size;
        to->size += from->spare->size;
        add_spare(to, take_spare(from));
    }
}

void td_arena_rewind(td_arena *arena, td_arena_mark mark)
{
    while (arena->chunk != mark.chunk) {
        td_chunk *chunk = arena->chunk;
        arena->chunk = chunk->previous;
        add_spare(arena, chunk);
    }
    arena->next = mark.next;
    arena->end = mark.chunk ? (char *)mark.chunk + mark.chunk->size : NULL;
}

void td_arena_free(td_arena *arena)
{
    td_arena_rewind(arena, (td_arena_mark){ 0 });
    while (arena->spare)
        free_chunk(arena, take_spare(arena));
    if (arena->ready)
        td_block_free(arena->task->td, arena->ready, HUGE_PAGE);
    arena->ready = NULL;
}

void td_arena_prefetch(const td_arena *arena)
{
    enum { CACHE_LINE = 64, FITS_IN_CACHE = 512 << 10 };
    for (const td_chunk *chunk = arena->chunk; chunk && arena->size <= FITS_IN_CACHE;
         chunk = chunk->previous) {
        const char *end = chunk == arena->chunk ? arena->next : (const char *)chunk + chunk->size;
        for (const char *line = chunk->data; line < end; line += CACHE_LINE)
            __builtin_prefetch(line, 0, 2);
    }
}

char *td_arena_text(td_arena *arena, const char *text, size_t length)
{
    char *copy = td_arena_alloc(arena, length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *td_arena_printf(td_arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    if (length < 0)
        td_task_fail(arena->task, arena->task->place, "out of memory");

    char *text = td_arena_alloc(arena, (size_t)length + 1);
    va_start(args, format);
    vsnprintf(text, (size_t)length + 1, format, args);
    va_end(args);
    return text;
}

static size_t grains_in(size_t size)
{
    return (size + TD_POOL_GRAIN - 1) / TD_POOL_GRAIN;
}

void *td_pool_take(td_pool *pool, size_t size)
{
    size_t grains = grains_in(size);
    if (grains >= TD_POOL_SIZES || !pool->free[grains])
        return td_arena_alloc(pool->arena, grains * TD_POOL_GRAIN);
    struct td_pool_link *link = pool->free[grains];
    pool->free[grains] = link->next;
    return link;
}

void td_pool_give(td_pool *pool, void *memory, size_t size)
{
    size_t grains = grains_in(size);
    if (grains == 0 || grains >= TD_POOL_SIZES)
        return;
    struct td_pool_link *link = memory;
    link->next = pool->free[grains];
    pool->free[grains] = link;
}

void *td_vector_grow(td_arena *arena, const void *items, size_t *capacity, size_t item_size)
{
    size_t larger = *capacity ? 2 * *capacity : 4;
    void *copy = td_arena_alloc(arena, larger * item_size);
    if (items)
        memcpy(copy, items, *capacity * item_size);
    *capacity = larger;
    return copy;
}
