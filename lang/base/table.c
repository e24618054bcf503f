#include "base/table.h"

#include "base/memory.h"

enum { LEAP = 8 };

static size_t capacity_for(size_t slot_count)
{
    return slot_count / 4 * 3;
}

static size_t block_size(size_t slot_count)
{
    return slot_count * sizeof(uint32_t) +
           capacity_for(slot_count) * (sizeof(void *) + sizeof(uint32_t));
}

static td_table empty_table(td_task *task, size_t slot_count)
{
    td_table table = { .slots = td_block_alloc(task, block_size(slot_count)),
                       .mask = (uint32_t)(slot_count - 1),
                       .capacity = (uint32_t)capacity_for(slot_count),
                       .task = task };
    memset(table.slots, 0, slot_count * sizeof *table.slots);
    table.entries = (const void **)(table.slots + slot_count);
    table.hashes = (uint32_t *)(table.entries + table.capacity);
    return table;
}

void td_table_init(td_table *table, td_task *task, uint32_t likely_slots)
{
    *table = empty_table(task, likely_slots / LEAP / LEAP);
    table->likely_slots = likely_slots;
}

void td_table_free(td_table *table)
{
    if (table->slots)
        td_block_free(table->task->td, table->slots, block_size((size_t)table->mask + 1));
}

static td_search free_place(const td_table *table, uint32_t hash)
{
    td_search search = td_search_for(hash);
    while (table->slots[search.position & table->mask])
        search.position++;
    return search;
}

td_search td_table_grow(td_table *table, uint32_t hash)
{
    size_t slot_count = (size_t)table->mask + 1;
    if (slot_count > INT32_MAX)
        td_task_fail(table->task, table->task->place, "this context holds all that it can count");
    td_table larger =
        empty_table(table->task, slot_count * (slot_count < table->likely_slots ? LEAP : 2));
    larger.likely_slots = table->likely_slots;
    for (size_t i = 0; i < table->count; i++)
        td_table_add(&larger, free_place(&larger, table->hashes[i]), table->entries[i]);
    td_table_free(table);
    *table = larger;
    return free_place(table, hash);
}
