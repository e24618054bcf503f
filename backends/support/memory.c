#include "backends/support/memory.h"

#include "backends/support/budget.h"
#include "base/pages.h"
#include "base/stack.h"

#include <stdlib.h>

void *heap_resize(void *items, size_t count, size_t item_size)
{
    void *resized = realloc(items, td_array_size(TD_MAX(count, 1), item_size));
    if (!resized)
        out_of_memory();
    return resized;
}

static pthread_cond_t page_is_wanted = PTHREAD_COND_INITIALIZER;
static td_pages pages = { .on_demand = &page_is_wanted };

static void prepare_pages(void *nothing)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    (void)nothing;
    pthread_mutex_lock(&lock);
    for (;;)
        if (!td_pages_prepare(&pages))
            pthread_cond_wait(&page_is_wanted, &lock);
}

/* On a large description, a fifth of a back end's time would go in waiting for the system to supply
 * memory. A second processor can do that waiting. The thread ends with the program. */
static void start_preparing_pages(void)
{
    static td_thread thread;
    if (td_has_second_processor())
        td_thread_start(&thread, 0, prepare_pages, NULL);
}

static void *take_block(td_supplier *supplier, size_t size)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)supplier;
    budget_take(size);
    if (size == TD_LARGE_BLOCK)
        pthread_once(&once, start_preparing_pages);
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
