#include "backends/support/array.h"

#include "backends/support/budget.h"
#include "tdgen-tools.h"

#include <string.h>

void *array_grow(pool *memory, const void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t kept = items ? *capacity : 0;
    char *moved = td_vector_grow(pool_arena(memory), items, capacity, wanted, item_size);
    memset(moved + kept * item_size, 0, (*capacity - kept) * item_size);
    return moved;
}

typedef struct sorter {
    size_t item_size;
    comparison *compare;
    const void *context;
    char *spare; /* room for half the items */
} sorter;

/* Merges the sorted runs [first, middle) and [middle, end) in place. */
static void merge(const sorter *s, char *first, const char *middle, const char *end)
{
    size_t left_size = (size_t)(middle - first);
    const char *left = memcpy(s->spare, first, left_size);
    const char *left_end = left + left_size;
    const char *right = middle;
    for (; left < left_end && right < end; first += s->item_size) {
        const char **least = s->compare(left, right, s->context) <= 0 ? &left : &right;
        memcpy(first, *least, s->item_size);
        *least += s->item_size;
    }
    memcpy(first, left, (size_t)(left_end - left));
}

static void merge_sort(const sorter *s, char *first, size_t count)
{
    if (count < 2)
        return;
    char *middle = first + count / 2 * s->item_size;
    merge_sort(s, first, count / 2);
    merge_sort(s, middle, count - count / 2);
    if (s->compare(middle - s->item_size, middle, s->context) > 0)
        merge(s, first, middle, first + count * s->item_size);
}

void stable_sort(void *items, size_t count, size_t item_size, comparison *compare,
                 const void *context)
{
    if (count < 2)
        return;
    budget_spend(count);
    buffer spare = { 0 };
    sorter s = { item_size, compare, context, buffer_reserve(&spare, count / 2 * item_size) };
    merge_sort(&s, items, count);
    buffer_free(&spare);
}

int compare_strings(const void *left, const void *right, const void *context)
{
    (void)context;
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

int compare_record_names(const void *left, const void *right, const void *context)
{
    (void)context;
    return strcmp(td_record_name(*(const td_record *const *)left),
                  td_record_name(*(const td_record *const *)right));
}

static int compare_naturally(const void *left, const void *right, const void *context)
{
    (void)context;
    return td_compare_numbered(td_record_name(*(const td_record *const *)left),
                               td_record_name(*(const td_record *const *)right));
}

record_list records_in_natural_order(pool *memory, td_record_span records)
{
    record_list sorted = { 0 };
    ARRAY_RESERVE(memory, &sorted, records.count);
    for (size_t i = 0; i < records.count; i++)
        ARRAY_PUSH(memory, &sorted, records.items[i]);
    ARRAY_SORT(&sorted, compare_naturally, NULL);
    return sorted;
}
