#include "backends/support/key_index.h"

#include "backends/support/budget.h"
#include "base/hash.h"

/* The table's own memory comes from the `memory` of key_index_add(). */
#define uthash_malloc(size) pool_alloc(memory, 1, size)
#define uthash_free(pointer, size) ((void)0)
#define uthash_fatal(message) out_of_memory()
#include <uthash.h>

/* Each link of a chain is a wait for memory, so the table grows at a shorter one than is usual. */
#undef HASH_BKT_CAPACITY_THRESH
#define HASH_BKT_CAPACITY_THRESH 6U

typedef struct key_entry {
    UT_hash_handle hh;
    size_t number;
    char key[];
} key_entry;

static size_t find_hashed(const key_index *keys, const void *key, size_t length, uint32_t hash)
{
    budget_spend(1 + length / BYTES_PER_STEP);
    const key_entry *entry;
    HASH_FIND_BYHASHVALUE(hh, keys->entries, length ? key : "", length, hash, entry);
    return entry ? entry->number : KEY_ABSENT;
}

size_t key_index_find(const key_index *keys, const void *key, size_t length)
{
    return keys->count ? find_hashed(keys, key, length, key_hash(key, length)) : KEY_ABSENT;
}

size_t key_index_find_name(const key_index *keys, const char *name)
{
    return key_index_find(keys, name, strlen(name));
}

size_t key_index_add(pool *memory, key_index *keys, const void *key, size_t length)
{
    uint32_t hash = key_hash(key, length);
    size_t number = find_hashed(keys, key, length, hash);
    if (number != KEY_ABSENT)
        return number;
    key_entry *entry = pool_alloc(memory, 1, sizeof *entry + length + 1);
    if (length)
        memcpy(entry->key, key, length);
    entry->number = keys->count++;
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, keys->entries, entry->key, length, hash, entry);
    return entry->number;
}

size_t key_index_add_name(pool *memory, key_index *keys, const char *name)
{
    return key_index_add(memory, keys, name, strlen(name));
}

const char *key_index_latest(const key_index *keys)
{
    return keys->entries->hh.tbl->tail->key;
}

uint32_t key_hash(const void *key, size_t length)
{
    return td_hash_bytes(length ? key : "", length);
}
