#include "base/table.h"

enum { FIRST_SLOTS = 1024, MANY_SLOTS = 1 << 20 };

static td_table empty_table(td_arena *arena, uint64_t slot_count)
{
    if (slot_count > UINT32_MAX)
        slot_count = UINT64_MAX; /* which no arena has room for */
    td_table table = { .slots = TD_ZEROS(arena, td_table_slot, slot_count),
                       .mask = (uint32_t)(slot_count - 1),
                       .arena = arena };
    table.filter = TD_ZEROS(arena, uint64_t, slot_count / TD_SLOTS_PER_FILTER_WORD);
    return table;
}

void td_table_init(td_table *table, td_arena *arena)
{
    *table = empty_table(arena, FIRST_SLOTS);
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
    td_table larger = empty_table(table->arena, slot_count * (slot_count < MANY_SLOTS ? 4 : 2));
    for (size_t i = 0; i < slot_count; i++)
        if (table->slots[i].number)
            insert(&larger, table->slots[i]);
    insert(&larger, table->newest);
    *table = larger;
}

inline void td_table_add(td_table *table, uint32_t hash, uint32_t number)
{
    if (TD_UNLIKELY(table->count >= table->mask / 4 * 3))
        grow(table);
    insert(table, (td_table_slot){ hash, number });
}
