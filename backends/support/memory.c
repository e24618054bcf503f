#include "backends/support/memory.h"

#include "backends/support/budget.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024, LARGEST_SHARED = BLOCK_SIZE / 4 };

typedef struct pool_block {
    struct pool_block *previous;
    max_align_t data[];
} pool_block;

/* Never 0, and small enough that padding and headers cannot overflow it. */
static size_t total_size(size_t count, size_t item_size)
{
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2)
        out_of_memory();
    return size ? size : 1;
}

void *heap_resize(void *items, size_t count, size_t item_size)
{
    void *resized = realloc(items, total_size(count, item_size));
    if (!resized)
        out_of_memory();
    return resized;
}

static char *add_block(pool *memory, size_t size)
{
    budget_take(size);
    pool_block *block = calloc(1, sizeof *block + size);
    if (!block)
        out_of_memory();
    block->previous = memory->blocks;
    memory->blocks = block;
    memory->size += size;
    return (char *)block->data;
}

void *pool_alloc(pool *memory, size_t count, size_t item_size)
{
    const size_t padding = alignof(max_align_t) - 1;
    size_t size = (total_size(count, item_size) + padding) & ~padding;
    if (size > LARGEST_SHARED)
        return add_block(memory, size);
    if (size > memory->room) {
        memory->next = add_block(memory, BLOCK_SIZE);
        memory->room = BLOCK_SIZE;
    }
    char *result = memory->next;
    memory->next += size;
    memory->room -= size;
    return result;
}

char *pool_string(pool *memory, const char *text)
{
    return pool_bytes(memory, text, strlen(text));
}

char *pool_bytes(pool *memory, const char *bytes, size_t length)
{
    char *copy = POOL_ARRAY(memory, char, length + 1);
    if (length)
        memcpy(copy, bytes, length);
    return copy;
}

char *pool_printf(pool *memory, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = pool_vprintf(memory, format, arguments);
    va_end(arguments);
    return text;
}

char *pool_vprintf(pool *memory, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        out_of_memory();
    char *text = POOL_ARRAY(memory, char, (size_t)length + 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

void pool_free(pool *memory)
{
    while (memory->blocks) {
        pool_block *block = memory->blocks;
        memory->blocks = block->previous;
        free(block);
    }
    budget_give_back(memory->size);
    *memory = (pool){ 0 };
}
