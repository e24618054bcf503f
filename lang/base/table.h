/* A hash table of things that are added and never removed: the values, and the symbols.
 *
 * These grow far beyond the cache, so what counts is how often one must wait for memory. A filter
 * that is small enough to stay in the cache ends most searches for a new thing at once, and that
 * thing gets its slot only when the next is added, by which time the slot has been fetched. */
#ifndef TD_TABLE_H
#define TD_TABLE_H

#include "base/task.h"

typedef struct td_table {
    /* Open-addressed. Each is 0, or a hash with an entry's index plus one in the bits of `mask`. */
    uint32_t *slots;
    uint64_t *filter; /* a Bloom filter, in which each hash has two bits of one word */
    const void **entries;
    uint32_t *hashes; /* of the entries */
    uint32_t mask, count, capacity;
    uint32_t likely_slots;
    td_task *task;
} td_table;

enum { TD_SLOTS_PER_FILTER_WORD = 32 };

/* It starts small, and leaps to `likely_slots`, a power of two that suits a large input. */
void td_table_init(td_table *table, td_task *task, uint32_t likely_slots);
void td_table_free(td_table *table);

static inline uint64_t *td_filter_word(const td_table *table, uint32_t hash)
{
    return &table->filter[(hash & table->mask) / TD_SLOTS_PER_FILTER_WORD];
}

static inline uint64_t td_filter_bits(uint32_t hash)
{
    return (uint64_t)1 << (hash >> 26) | (uint64_t)1 << (hash >> 20 & 63);
}

/* Starts to fetch what a search for this hash will read. gcc drops a call that only does that. */
static TD_IN_LINE void td_table_soon(const td_table *table, uint32_t hash)
{
    __builtin_prefetch(&table->slots[hash & table->mask]);
    __builtin_prefetch(td_filter_word(table, hash));
}

typedef struct td_search {
    uint32_t hash, position;
    bool is_over;
} td_search;

static inline td_search td_search_for(const td_table *table, uint32_t hash)
{
    td_table_soon(table, hash);
    return (td_search){ hash, hash, (td_filter_bits(hash) & ~*td_filter_word(table, hash)) != 0 };
}

/* The next entry that may have the hash, or NULL. */
static inline const void *td_table_next(const td_table *table, td_search *search)
{
    if (search->is_over)
        return NULL;
    for (uint32_t slot; (slot = table->slots[search->position & table->mask]);) {
        search->position++;
        if ((slot ^ search->hash) <= table->mask)
            return table->entries[(slot & table->mask) - 1];
    }
    search->is_over = true;
    uint32_t newest = table->count - 1;
    return table->hashes[newest] == search->hash ? table->entries[newest] : NULL;
}

void td_table_add(td_table *table, uint32_t hash, const void *entry);

#endif
