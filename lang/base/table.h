/* A hash table of things that are added and never removed: the values, and the symbols.
 *
 * These grow far beyond the cache, so what counts is how many places are touched at random. A
 * search that fails, and the adding that follows it, touch one: the entries themselves are kept in
 * order. */
#ifndef TD_TABLE_H
#define TD_TABLE_H

#include "base/task.h"

typedef struct td_table {
    /* Open-addressed. Each is 0, or a hash with an entry's index plus one in the bits of `mask`. */
    uint32_t *slots;
    const void **entries;
    uint32_t *hashes; /* of the entries */
    uint32_t mask, count, capacity;
    uint32_t likely_slots;
    td_task *task;
} td_table;

/* It starts small, and leaps to `likely_slots`, a power of two that suits a large input. */
void td_table_init(td_table *table, td_task *task, uint32_t likely_slots);
void td_table_free(td_table *table);

/* A search, which ends at the place where its entry would go. */
typedef struct td_search {
    uint32_t hash, position;
} td_search;

static inline td_search td_search_for(uint32_t hash)
{
    return (td_search){ hash, hash };
}

/* The next entry that may have the hash, or NULL. */
static inline const void *td_table_next(const td_table *table, td_search *search)
{
    for (uint32_t slot; (slot = table->slots[search->position & table->mask]);) {
        search->position++;
        if ((slot ^ search->hash) <= table->mask)
            return table->entries[(slot & table->mask) - 1];
    }
    return NULL;
}

/* Starts to fetch what a search for this hash will read. */
static inline void td_table_soon(const td_table *table, uint32_t hash)
{
    __builtin_prefetch(&table->slots[hash & table->mask]);
}

/* Makes room, and returns where a search for the hash now ends. */
td_search td_table_grow(td_table *table, uint32_t hash);

/* The search must have ended, with nothing added since. */
static inline void td_table_add(td_table *table, td_search search, const void *entry)
{
    if (TD_UNLIKELY(table->count == table->capacity))
        search = td_table_grow(table, search.hash);
    table->entries[table->count] = entry;
    table->hashes[table->count++] = search.hash;
    table->slots[search.position & table->mask] = (search.hash & ~table->mask) | table->count;
}

#endif
