/* A hash table that leads from a hash to the numbers of the things that have it. Its owner keeps
 * the things, and compares them. Nothing is ever removed.
 *
 * It serves values and symbols, which come by the million and outgrow the cache. uthash would add
 * 56 bytes to each, and a chain to walk. What counts is how often one must wait for memory, and
 * most searches are for something new. So a Bloom filter, small enough to stay in the cache, ends
 * those at once; and the new entry waits for its slot until the next is added, by when the slot has
 * been fetched. */
#ifndef TD_TABLE_H
#define TD_TABLE_H

#include "base/arena.h"

typedef struct td_table_slot {
    uint32_t hash;
    uint32_t number; /* 0 if the slot is empty */
} td_table_slot;

typedef struct td_table {
    td_table_slot *slots; /* open-addressed */
    uint64_t *filter;     /* each hash sets two bits of one word */
    td_table_slot newest; /* which is not yet among the slots */
    uint32_t mask, count;
    td_arena *arena;
} td_table;

void td_table_init(td_table *table, td_arena *arena);

enum { TD_SLOTS_PER_FILTER_WORD = 32 };

static inline uint64_t *td_filter_word(const td_table *table, uint32_t hash)
{
    return &table->filter[(hash & table->mask) / TD_SLOTS_PER_FILTER_WORD];
}

static inline uint64_t td_filter_bits(uint32_t hash)
{
    return (uint64_t)1 << (hash >> 26) | (uint64_t)1 << (hash >> 20 & 63);
}

typedef struct td_search {
    uint32_t hash, position;
    bool is_over;
} td_search;

static TD_IN_LINE td_search td_search_for(const td_table *table, uint32_t hash)
{
    __builtin_prefetch(&table->slots[hash & table->mask]);
    bool is_absent = td_filter_bits(hash) & ~*td_filter_word(table, hash);
    return (td_search){ hash, hash, is_absent };
}

/* The next number that has the hash, or 0. */
static inline uint32_t td_table_next(const td_table *table, td_search *search)
{
    while (!search->is_over) {
        td_table_slot slot = table->slots[search->position++ & table->mask];
        if (!slot.number) {
            search->is_over = true;
            slot = table->newest;
        }
        if (slot.hash == search->hash)
            return slot.number;
    }
    return 0;
}

/* `number` is not 0. */
void td_table_add(td_table *table, uint32_t hash, uint32_t number);

#endif
