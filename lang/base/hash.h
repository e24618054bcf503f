/* Hashing. No output depends on a hash, so these are chosen for speed alone. */
#ifndef TD_HASH_H
#define TD_HASH_H

#include <stdint.h>
#include <string.h>

static inline uint64_t td_hash_step(uint64_t state, uint64_t word)
{
    state = (state ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return state ^ state >> 29;
}

/* A cheaper step, which will do for addresses, as no input chooses them. */
static inline uint64_t td_hash_address(uint64_t state, const void *address)
{
    return (state + (uintptr_t)address) * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint32_t td_hash_finish(uint64_t state)
{
    return (uint32_t)(state * UINT64_C(0xd6e8feb86659fd93) >> 32);
}

static inline uint64_t td_load_bytes(const char *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return word;
}

/* The last load overlaps those before it, which saves a loop over the odd bytes. */
static inline uint32_t td_hash_bytes(const char *bytes, size_t length)
{
    const char *end = bytes + length;
    uint64_t state = (uint64_t)length << 56, last = 0;
    if (length >= 8) {
        for (; bytes < end - 8; bytes += 8)
            state = td_hash_step(state, td_load_bytes(bytes, 8));
        last = td_load_bytes(end - 8, 8);
    } else if (length >= 4) {
        last = td_load_bytes(bytes, 4) + td_hash_step(1, td_load_bytes(end - 4, 4));
    } else if (length) {
        last = (uint8_t)bytes[0] << 16 | (uint8_t)bytes[length / 2] << 8 | (uint8_t)end[-1];
    }
    return td_hash_finish(td_hash_step(state, last));
}

#endif
