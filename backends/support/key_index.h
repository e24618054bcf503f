/* Numbers distinct keys 0, 1, 2... in the order first seen. Beside an array it makes a typed map.
 * A key is any run of bytes (a name, a pointer, a struct without padding), and is copied. All zeros
 * is an empty index; it lives in the pool that it is given, and needs no freeing. */
#ifndef BACKENDS_SUPPORT_KEY_INDEX_H
#define BACKENDS_SUPPORT_KEY_INDEX_H

#include "backends/support/memory.h"

#include <stdint.h>

#define KEY_ABSENT SIZE_MAX

typedef struct key_index {
    struct key_entry *entries;
    size_t count;
} key_index;

/* The key's number, or KEY_ABSENT. */
size_t key_index_find(const key_index *keys, const void *key, size_t length);
size_t key_index_find_name(const key_index *keys, const char *name);

/* The key's number. A new key gets the count as it was before the call. */
size_t key_index_add(pool *memory, key_index *keys, const void *key, size_t length);
size_t key_index_add_name(pool *memory, key_index *keys, const char *name);

/* The index's own copy of the key that it gained last, with a NUL after it. */
const char *key_index_latest(const key_index *keys);

/* For a cache of a fixed size, which no output may depend on. */
uint32_t key_hash(const void *key, size_t length);

#endif
