#include "backends/support/memory.h"

#include "backends/support/budget.h"
#include "base/pages.h"

#include <stdlib.h>

void *heap_resize(void *items, size_t count, size_t item_size)
{
    void *resized = realloc(items, td_array_size(TD_MAX(count, 1), item_size));
    if (!resized)
        out_of_memory();
    return resized;
}

static void *take_block(td_supplier *supplier, size_t size)
{
    static td_pages pages;
    (void)supplier;
    budget_take(size);
    void *block = td_pages_get(&pages, size);
    if (!block) {
        budget_give_back(size);
        out_of_memory();
    }
    return block;
}

static void give_block_back(td_supplier *supplier, void *block, size_t size)
{
    (void)supplier;
    budget_give_back(size);
    td_pages_put(block);
}

td_arena *pool_arena(pool *memory)
{
    static td_supplier from_budget = { take_block, give_block_back };
    memory->supplier = &from_budget;
    return memory;
}

void *pool_alloc(pool *memory, size_t count, size_t item_size)
{
    return td_arena_zeros(pool_arena(memory), td_array_size(count, TD_MAX(item_size, 1)));
}

char *pool_string(pool *memory, const char *text)
{
    return pool_bytes(memory, text, strlen(text));
}

char *pool_bytes(pool *memory, const char *bytes, size_t length)
{
    return td_arena_text(pool_arena(memory), bytes, length);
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
    return td_arena_vprintf(pool_arena(memory), format, arguments);
}

void pool_free(pool *memory)
{
    td_arena_free(memory);
}
