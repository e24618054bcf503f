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

/* Pointers to the items are sorted, and then each item moves once. */
typedef struct sorter {
    comparison *compare;
    const void *context;
    const char **spare; /* room for half the pointers */
} sorter;

static void merge_sort(const sorter *s, const char **order, size_t count)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    merge_sort(s, order, half);
    merge_sort(s, order + half, count - half);
    if (s->compare(order[half - 1], order[half], s->context) <= 0)
        return;
    for (size_t i = 0; i < half; i++)
        s->spare[i] = order[i];
    size_t left = 0, right = half;
    for (size_t next = 0; left < half; next++) {
        if (right < count && s->compare(s->spare[left], order[right], s->context) > 0)
            order[next] = order[right++];
        else
            order[next] = s->spare[left++];
    }
}

/* Moves the items round each cycle of the order, through room for one. */
static void put_in_order(char *items, size_t count, size_t size, const char **order, char *held)
{
    for (size_t first = 0; first < count; first++) {
        char *start = items + first * size;
        if (order[first] == start)
            continue;
        memcpy(held, start, size);
        for (size_t at = first; order[at] != items + at * size;) {
            const char *from = order[at];
            order[at] = memcpy(items + at * size, from == start ? held : from, size);
            at = (size_t)(from - items) / size;
        }
    }
}

void stable_sort(void *items, size_t count, size_t item_size, comparison *compare,
                 const void *context)
{
    if (count < 2)
        return;
    budget_spend(count);
    buffer room = { 0 };
    size_t pointers_size = (count + count / 2) * sizeof(const char *);
    void *start = buffer_reserve(&room, pointers_size + item_size);
    const char **order = start;
    for (size_t i = 0; i < count; i++)
        order[i] = (char *)items + i * item_size;
    merge_sort(&(sorter){ compare, context, order + count }, order, count);
    put_in_order(items, count, item_size, order, (char *)start + pointers_size);
    buffer_free(&room);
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
