#include "base/memory.h"

#include "base/handle.h"
#include "base/pages.h"
#include "base/stock.h"
#include "context.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MIB = 1 << 20, FIRST_CHUNK = 16 << 10, LARGE_REQUEST = 64 << 10 };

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

static void *map_huge(td_context *td, size_t size)
{
    size = td_rounded_up(size, (size_t)sysconf(_SC_PAGESIZE));
    char *mapping =
        mmap(NULL, size + TD_HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    size_t before = td_rounded_up((uintptr_t)mapping, TD_HUGE_PAGE) - (uintptr_t)mapping;
    if (before)
        munmap(mapping, before);
    munmap(mapping + before + size, TD_HUGE_PAGE - before);
    td_supply_pages(td, mapping + before, size);
    return mapping + before;
}

/* For a block that has been charged. */
static void *require_block(td_task *task, void *block, size_t size)
{
    if (!block) {
        atomic_fetch_sub(&task->td->memory_used, size);
        td_task_fail(task, task->place, "out of memory");
    }
    return block;
}

void *td_block_alloc(td_task *task, size_t size)
{
    td_memory_charge(task, size);
    return require_block(task, size >= TD_HUGE_PAGE ? map_huge(task->td, size) : malloc(size),
                         size);
}

void td_block_free(td_context *td, void *block, size_t size)
{
    atomic_fetch_sub(&td->memory_used, size);
    if (size >= TD_HUGE_PAGE)
        munmap(block, size);
    else
        free(block);
}

static td_chunk *alloc_chunk(td_arena *arena, size_t size)
{
    td_task *task = arena->task;
    if (arena->supplier)
        return td_arena_alloc(arena->supplier, size);
    if (!arena->holds_values)
        return td_block_alloc(task, size);
    td_memory_charge(task, size);
    void *page = arena->stock && size == TD_HUGE_PAGE ? td_stock_take(arena->stock) : NULL;
    return require_block(task, page ? page : td_map_within_reach(task->td, size), size);
}

/* Chunks grow with the arena, so that a small input stays small and a large one gets huge pages. */
static td_chunk *new_chunk(td_arena *arena, size_t needed)
{
    size_t size = arena->size < FIRST_CHUNK ? FIRST_CHUNK : arena->size;
    if (size >= TD_HUGE_PAGE / 4)
        size = TD_HUGE_PAGE;
    if (arena->chunk_size)
        size = arena->chunk_size;
    if (size < needed)
        size = needed;
    td_chunk *chunk = alloc_chunk(arena, size);
    chunk->size = size;
    arena->size += size;
    return chunk;
}

static void free_chunk(td_arena *arena, td_chunk *chunk)
{
    arena->size -= chunk->size;
    if (arena->holds_values)
        munmap(chunk, chunk->size); /* only as the context ends */
    else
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

/* Spares that are too small are freed on the way, unless a supplier would only lose them. */
static td_chunk *spare_or_new_chunk(td_arena *arena, size_t needed)
{
    while (arena->spare && arena->spare->size < needed && !arena->supplier)
        free_chunk(arena, take_spare(arena));
    bool spare_fits = arena->spare && arena->spare->size >= needed;
    return spare_fits ? take_spare(arena) : new_chunk(arena, needed);
}

/* Goes behind the chunk in use, whose free space would otherwise be lost. */
static void *in_own_chunk(td_arena *arena, size_t size)
{
    td_chunk *chunk = alloc_chunk(arena, size);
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
    td_chunk *chunk = spare_or_new_chunk(arena, needed);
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
    if (grains >= TD_POOL_SIZES || !pool->free[grains]) {
        void *fresh = td_arena_alloc(pool->arena, grains * TD_POOL_GRAIN);
        td_fetch_ahead(fresh, size);
        return fresh;
    }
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
