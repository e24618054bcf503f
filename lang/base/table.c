#include "base/table.h"

#include "base/memory.h"

enum { LEAP = 8, LEAD = 32, LARGE_MASK = (1 << 22) - 1 };

static size_t capacity_for(size_t slot_count)
{
    return slot_count / 4 * 3;
}

/* The slots and the filter, which start as zeros. */
static size_t index_size(size_t slot_count)
{
    return slot_count * sizeof(uint32_t) + slot_count / TD_SLOTS_PER_FILTER_WORD * sizeof(uint64_t);
}

static size_t block_size(size_t slot_count)
{
    return index_size(slot_count) + capacity_for(slot_count) * (sizeof(void *) + sizeof(uint32_t));
}

static td_table empty_table(td_task *task, size_t slot_count)
{
    td_table table = { .slots = td_block_alloc(task, block_size(slot_count)),
                       .mask = (uint32_t)(slot_count - 1),
                       .capacity = (uint32_t)capacity_for(slot_count),
                       .task = task };
    memset(table.slots, 0, index_size(slot_count));
    table.filter = (uint64_t *)(table.slots + slot_count);
    table.entries = (const void **)(table.filter + slot_count / TD_SLOTS_PER_FILTER_WORD);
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

static void give_slot(td_table *table, uint32_t index)
{
    uint32_t hash = table->hashes[index], position = hash;
    while (table->slots[position & table->mask])
        position++;
    table->slots[position & table->mask] = (hash & ~table->mask) | (index + 1);
}

static inline void append(td_table *table, uint32_t hash, const void *entry)
{
    if (table->count)
        give_slot(table, table->count - 1);
    *td_filter_word(table, hash) |= td_filter_bits(hash);
    table->entries[table->count] = entry;
    table->hashes[table->count++] = hash;
}

/* A larger factor moves each entry less often, until the room that it wastes matters more. */
static size_t growth_factor(const td_table *table)
{
    if (table->mask < table->likely_slots - 1)
        return LEAP;
    return table->mask < LARGE_MASK ? 4 : 2;
}

TD_OUT_OF_LINE static void grow(td_table *table)
{
    size_t slot_count = (size_t)table->mask + 1;
    if (slot_count > INT32_MAX)
        td_task_fail(table->task, table->task->place, "this context holds all that it can count");
    td_table larger = empty_table(table->task, slot_count * growth_factor(table));
    larger.likely_slots = table->likely_slots;
    for (size_t i = 0; i < table->count; i++) {
        if (i + LEAD < table->count)
            td_table_soon(&larger, table->hashes[i + LEAD]);
        append(&larger, table->hashes[i], table->entries[i]);
    }
    td_table_free(table);
    *table = larger;
}

void td_table_add(td_table *table, uint32_t hash, const void *entry)
{
    if (TD_UNLIKELY(table->count == table->capacity))
        grow(table);
    append(table, hash, entry);
}
