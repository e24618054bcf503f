/* An RV32I machine, and what its instructions do. */
#ifndef RV32I_MACHINE_H
#define RV32I_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MEMORY_SIZE = 1 << 16 };

/* Addresses wrap. The spare bytes let an access start at the last of them. */
typedef struct machine {
    uint32_t x[32], pc;
    uint8_t memory[MEMORY_SIZE + 3];
} machine;

/* Runs to an ECALL, and returns true; or to bytes that are no instruction. */
bool emulate(machine *m);

/* What a compiler knows only as it runs: which registers are free, and where the data lie. */
typedef struct sieve_plan {
    uint32_t count, number, multiple, limit, flag, base; /* registers, all different */
    int32_t limit_value;                                 /* from 3 to 2047 */
    int32_t page;                                        /* of 4096 bytes, which are 0 */
} sieve_plan;

enum { SIEVE_SIZE = 17 * 4 };

/* Stores a program that counts the primes below the limit, and returns its end. */
uint8_t *emit_sieve(uint8_t *code, const sieve_plan *plan);

static inline uint32_t load(const machine *m, uint32_t address, unsigned size)
{
    const uint8_t *bytes = &m->memory[address % MEMORY_SIZE];
    uint32_t word = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return word & UINT32_MAX >> (32 - 8 * size);
}

static inline void store(machine *m, uint32_t address, unsigned size, uint32_t value)
{
    for (unsigned i = 0; i < size; i++)
        m->memory[address % MEMORY_SIZE + i] = (uint8_t)(value >> 8 * i);
}

static inline bool is_less(uint32_t a, uint32_t b)
{
    return (int32_t)a < (int32_t)b;
}

static inline uint32_t shift_signed(uint32_t value, uint32_t places)
{
    return (uint32_t)((int32_t)value >> places % 32);
}

#endif
