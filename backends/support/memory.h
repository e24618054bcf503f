/* Memory for the back ends and the command line. Nothing here returns NULL: when memory runs out,
 * the work is given up, as budget.h describes. */
#ifndef BACKENDS_SUPPORT_MEMORY_H
#define BACKENDS_SUPPORT_MEMORY_H

#include "base/arena.h"

#define PRINTF_LIKE TD_PRINTF
#define NEVER_NULL __attribute__((returns_nonnull))

#define COUNT_OF(array) TD_COUNT(array)

/* Jumps to the guard. */
_Noreturn void out_of_memory(void);

/* realloc() for `count` items; release the result with free(). It is not charged to the
 * budget, so what an input can make large belongs in a pool or a buffer. */
NEVER_NULL void *heap_resize(void *items, size_t count, size_t item_size);

/* Allocations that are freed together: an arena whose memory is charged to the budget. All zeros is
 * an empty pool. */
typedef td_arena pool;

/* For handing a pool to the functions of base/. */
NEVER_NULL td_arena *pool_arena(pool *memory);

/* Zeroed, and aligned for pointers and 64-bit integers. */
NEVER_NULL void *pool_alloc(pool *memory, size_t count, size_t item_size);
#define POOL_NEW(memory, type) ((type *)pool_alloc(memory, 1, sizeof(type)))
#define POOL_ARRAY(memory, type, count) ((type *)pool_alloc(memory, count, sizeof(type)))

/* Each result ends with a NUL. */
NEVER_NULL char *pool_string(pool *memory, const char *text);
NEVER_NULL char *pool_bytes(pool *memory, const char *bytes, size_t length);
NEVER_NULL char *pool_printf(pool *memory, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL char *pool_vprintf(pool *memory, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/* Leaves the pool empty and usable. */
void pool_free(pool *memory);

#endif
