#include "base/pair_map.h"

static void grow(td_arena *arena, td_pair_map *map)
{
    td_pair_map larger = { .count = map->count, .capacity = map->count ? 4 * map->capacity : 64 };
    larger.pairs = TD_ZEROS(arena, td_pair, larger.capacity);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->pairs[i].result)
            *td_pair_slot(&larger, map->pairs[i].first, map->pairs[i].second) = map->pairs[i];
    *map = larger;
}

void *td_pair_add(td_arena *arena, td_pair_map *map, const void *first, const void *second,
                  void *result)
{
    if (3 * map->count >= 2 * map->capacity)
        grow(arena, map);
    *td_pair_slot(map, first, second) = (td_pair){ first, second, result };
    map->count++;
    return result;
}
