#include "base/arena.h"

#include "base/pages.h"

#include <stdio.h>

enum { FIRST_CHUNK = 16 << 10, SMALLEST_VECTOR = 4 };

struct td_chunk {
    td_chunk *older;
    size_t size; /* with this header */
    char data[];
};

/* Chunks grow with the arena, so that a small input stays small and a large one gets huge pages. */
static size_t usual_chunk_size(const td_arena *arena)
{
    return arena->size >= TD_LARGE_BLOCK / 4 ? TD_LARGE_BLOCK : TD_MAX(arena->size, FIRST_CHUNK);
}

static td_chunk *new_chunk(td_arena *arena, size_t size)
{
    td_chunk *chunk = arena->supplier->take(arena->supplier, size);
    chunk->size = size;
    arena->size += size;
    return chunk;
}

static void free_chunk(td_arena *arena, td_chunk *chunk)
{
    arena->size -= chunk->size;
    arena->supplier->give_back(arena->supplier, chunk, chunk->size);
}

/* NULL if none is large enough. One that is too small is freed, unless it is of the usual size. */
static td_chunk *take_spare(td_arena *arena, size_t needed)
{
    for (td_chunk **link = &arena->spares; *link;) {
        td_chunk *chunk = *link;
        if (chunk->size < needed && chunk->size == TD_LARGE_BLOCK) {
            link = &chunk->older;
            continue;
        }
        *link = chunk->older;
        if (chunk->size >= needed)
            return chunk;
        free_chunk(arena, chunk);
    }
    return NULL;
}

void *td_arena_grow(td_arena *arena, size_t size)
{
    size_t needed = sizeof(td_chunk) + size;
    td_chunk *chunk = take_spare(arena, needed);
    if (!chunk)
        chunk = new_chunk(arena, TD_MAX(needed, usual_chunk_size(arena)));
    chunk->older = arena->now.chunks;
    arena->now.chunks = chunk;

    /* A large request fills a chunk of its own, and small ones go on using the old free space. */
    if (chunk->size > needed) {
        arena->now.next = chunk->data + size;
        arena->now.end = (char *)chunk + chunk->size;
    }
    return chunk->data;
}

void td_arena_drop_chunks(td_arena *arena, const td_chunk *kept)
{
    while (arena->now.chunks != kept) {
        td_chunk *chunk = arena->now.chunks;
        arena->now.chunks = chunk->older;
        chunk->older = arena->spares;
        arena->spares = chunk;
    }
}

void td_arena_clear(td_arena *arena)
{
    td_arena_release(arena, (td_arena_mark){ 0 });
}

void td_arena_free(td_arena *arena)
{
    td_arena_clear(arena);
    while (arena->spares)
        free_chunk(arena, take_spare(arena, 0));
}

char *td_arena_text(td_arena *arena, const char *text, size_t length)
{
    char *copy = td_arena_alloc(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *td_arena_vprintf(td_arena *arena, const char *format, va_list args)
{
    va_list trial;
    va_copy(trial, args);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);

    size_t size = length >= 0 ? (size_t)length + 1 : SIZE_MAX / 2; /* too long for an int */
    char *text = td_arena_alloc(arena, size);
    vsnprintf(text, size, format, args);
    return text;
}

char *td_arena_printf(td_arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = td_arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}

void *td_vector_grow(td_arena *arena, const void *items, size_t *capacity, size_t wanted,
                     size_t item_size)
{
    size_t larger = TD_MAX(2 * *capacity, SMALLEST_VECTOR);
    larger = TD_MAX(larger, wanted);
    void *copy = td_arena_alloc(arena, td_array_size(larger, item_size));
    if (items)
        memcpy(copy, items, *capacity * item_size);
    *capacity = larger;
    return copy;
}
