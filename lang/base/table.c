#include "base/table.h"

enum { FIRST_SLOTS = 1024, MANY_SLOTS = 1 << 20 };

/* The slots and the filter are one block. */
static size_t size_of(uint64_t slot_count)
{
    size_t group = TD_SLOTS_PER_FILTER_WORD * sizeof(td_table_slot) + sizeof(uint64_t);
    return slot_count <= UINT32_MAX ? td_array_size(slot_count / TD_SLOTS_PER_FILTER_WORD, group)
                                    : SIZE_MAX / 2;
}

static td_table empty_table(td_supplier *supplier, uint64_t slot_count)
{
    td_table_slot *slots = supplier->take(supplier, size_of(slot_count));
    memset(slots, 0, size_of(slot_count));
    return (td_table){ .slots = slots,
                       .filter = (uint64_t *)(slots + slot_count),
                       .mask = (uint32_t)(slot_count - 1),
                       .supplier = supplier };
}

void td_table_init(td_table *table, td_supplier *supplier)
{
    *table = empty_table(supplier, FIRST_SLOTS);
}

void td_table_free(td_table *table)
{
    if (table->slots)
        table->supplier->give_back(table->supplier, table->slots, size_of(table->mask + 1ULL));
}

static inline void insert(td_table *table, td_table_slot entry)
{
    uint32_t position = table->newest.hash;
    while (table->slots[position & table->mask].number)
        position++;
    table->slots[position & table->mask] = table->newest;
    table->newest = entry;
    *td_filter_word(table, entry.hash) |= td_filter_bits(entry.hash);
    table->count++;
}

/* A larger factor moves each entry less often, until the room that it wastes matters more. */
TD_OUT_OF_LINE static void grow(td_table *table)
{
    uint64_t slot_count = table->mask + 1ULL;
    td_table larger = empty_table(table->supplier, slot_count * (slot_count < MANY_SLOTS ? 4 : 2));
    for (size_t i = 0; i < slot_count; i++)
        if (table->slots[i].number)
            insert(&larger, table->slots[i]);
    insert(&larger, table->newest);
    td_table_free(table);
    *table = larger;
}

inline void td_table_add(td_table *table, uint32_t hash, uint32_t number)
{
    if (TD_UNLIKELY(table->count >= table->mask / 4 * 3))
        grow(table);
    insert(table, (td_table_slot){ hash, number });
}
