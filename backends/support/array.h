/* Typed arrays that grow inside a pool, and a stable sort. All zeros is an empty array:
 *
 *     typedef ARRAY(operand) operand_list;
 *     operand_list operands = { 0 };
 *     ARRAY_PUSH(memory, &operands, (operand){ .name = name });
 *
 * Growing moves the items. The macros evaluate `array` more than once. */
#ifndef BACKENDS_SUPPORT_ARRAY_H
#define BACKENDS_SUPPORT_ARRAY_H

#include "backends/support/memory.h"
#include "tdgen.h"

#define ARRAY(type) TD_VECTOR(type)

typedef ARRAY(const char *) string_list;
typedef ARRAY(const td_record *) record_list;
typedef ARRAY(size_t) index_list;

/* Makes room for `wanted` items in all; those never yet set are zero. */
#define ARRAY_RESERVE(memory, array, wanted)                                                       \
    ((array)->items = array_reserve(memory, (array)->items, &(array)->capacity, wanted,            \
                                    sizeof *(array)->items))

#define ARRAY_PUSH(memory, array, ...)                                                             \
    do {                                                                                           \
        ARRAY_RESERVE(memory, array, (array)->count + 1);                                          \
        (array)->items[(array)->count] = (__VA_ARGS__);                                            \
        (array)->count++;                                                                          \
    } while (0)

#define ARRAY_SORT(array, compare, context)                                                        \
    stable_sort((array)->items, (array)->count, sizeof *(array)->items, compare, context)

NEVER_NULL void *array_grow(pool *memory, const void *items, size_t *capacity, size_t wanted,
                            size_t item_size);

static inline void *array_reserve(pool *memory, void *items, size_t *capacity, size_t wanted,
                                  size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    return array_grow(memory, items, capacity, wanted, item_size);
}

/* Given pointers to two items, returns less than, equal to or more than 0. */
typedef int comparison(const void *left, const void *right, const void *context);

/* Equal items keep their order, so that the result is the same with every C library. */
void stable_sort(void *items, size_t count, size_t item_size, comparison *compare,
                 const void *context);

/* Byte order, for a string_list and a record_list. */
comparison compare_strings, compare_record_names;

/* A copy in the order in which LLVM's generators meet a class's defs: by name, but where both names
 * have digits the longer run comes later, so that R9 is before R10. */
record_list records_in_natural_order(pool *memory, td_record_span records);

/* The order of two numbers, as a comparison returns it. */
#define COMPARE_NUMBERS(left, right) (((left) > (right)) - ((left) < (right)))

#endif
