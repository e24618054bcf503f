/* A map from a pair of interned things to what they make together. All zeros is an empty one. */
#ifndef TD_PAIR_MAP_H
#define TD_PAIR_MAP_H

#include "base/arena.h"
#include "base/hash.h"

typedef struct td_pair {
    const void *first, *second;
    void *result;
} td_pair;

typedef struct td_pair_map {
    td_pair *pairs;
    size_t count, capacity;
} td_pair_map;

/* Where the pair is or would go. The map must have some capacity. */
static inline td_pair *td_pair_slot(const td_pair_map *map, const void *first, const void *second)
{
    size_t i = td_hash_finish(td_hash_step((uintptr_t)first << 20, (uintptr_t)second));
    for (;; i++) {
        td_pair *pair = &map->pairs[i & (map->capacity - 1)];
        if ((pair->first == first && pair->second == second) || !pair->result)
            return pair;
    }
}

/* NULL if the pair is absent. */
static inline void *td_pair_find(const td_pair_map *map, const void *first, const void *second)
{
    return map->count ? td_pair_slot(map, first, second)->result : NULL;
}

/* Adds an absent pair, and returns `result`, which is not NULL. */
void *td_pair_add(td_arena *arena, td_pair_map *map, const void *first, const void *second,
                  void *result);

#endif
