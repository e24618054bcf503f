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

static inline uint32_t td_hash_finish(uint64_t state)
{
    return (uint32_t)(state * UINT64_C(0xd6e8feb86659fd93) >> 32);
}

static inline uint32_t td_hash_bytes(const char *bytes, size_t length)
{
    uint64_t state = length, word = 0;
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        state = td_hash_step(state, word);
    }
    while (length)
        word = word << 8 | (unsigned char)bytes[--length];
    return td_hash_finish(td_hash_step(state, word));
}

#endif
