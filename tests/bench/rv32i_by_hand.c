/* For a little-endian host. The emulator does not refuse every reserved encoding. */
#include "rv32i_by_hand.h"

#include <string.h>

static uint32_t r_type(uint32_t funct3, uint32_t rd, uint32_t rs1, uint32_t rs2)
{
    return 0x33 | rd << 7 | funct3 << 12 | rs1 << 15 | rs2 << 20;
}

static uint32_t i_type(uint32_t opcode, uint32_t funct3, uint32_t rd, uint32_t rs1, int32_t imm)
{
    return opcode | rd << 7 | funct3 << 12 | rs1 << 15 | (uint32_t)imm << 20;
}

static uint32_t b_type(uint32_t funct3, uint32_t rs1, uint32_t rs2, int32_t offset)
{
    uint32_t imm = (uint32_t)offset;
    return 0x63 | (imm >> 11 & 1) << 7 | (imm & 0x1E) << 7 | funct3 << 12 | rs1 << 15 | rs2 << 20 |
           (imm & 0x7E0) << 20 | imm >> 12 << 31;
}

static uint8_t *put(uint8_t *code, uint32_t word)
{
    memcpy(code, &word, sizeof word);
    return code + sizeof word;
}

uint8_t *emit_sieve_by_hand(uint8_t *code, const sieve_plan *plan)
{
    const sieve_plan p = *plan;
    code = put(code, 0x37 | p.base << 7 | (uint32_t)p.page << 12);
    code = put(code, i_type(0x13, 0, p.limit, p.base, p.limit_value));
    code = put(code, i_type(0x13, 0, p.count, 0, 0));
    code = put(code, i_type(0x13, 0, p.number, 0, 2));
    code = put(code, r_type(0, p.multiple, p.base, p.number));
    code = put(code, i_type(0x03, 4, p.flag, p.multiple, 0));
    code = put(code, i_type(0x13, 3, p.flag, p.flag, 1));
    code = put(code, b_type(0, p.flag, 0, 20));
    code = put(code, r_type(0, p.count, p.count, p.flag));
    code = put(code, 0x23 | p.multiple << 15 | p.flag << 20);
    code = put(code, r_type(0, p.multiple, p.multiple, p.number));
    code = put(code, b_type(6, p.multiple, p.limit, -8));
    code = put(code, i_type(0x13, 0, p.number, p.number, 1));
    code = put(code, i_type(0x13, 2, p.flag, p.number, p.limit_value));
    code = put(code, b_type(1, p.flag, 0, -40));
    code = put(code, r_type(6, 10, p.count, 0));
    return put(code, 0x73);
}

/* clang-format off */
static inline uint32_t compute(uint32_t funct3, bool is_other, uint32_t a, uint32_t b)
{
    switch (funct3) {
    case 0: return is_other ? a - b : a + b;
    case 1: return a << b % 32;
    case 2: return is_less(a, b);
    case 3: return a < b;
    case 4: return a ^ b;
    case 5: return is_other ? shift_signed(a, b) : a >> b % 32;
    case 6: return a | b;
    default: return a & b;
    }
}

static inline bool is_taken(uint32_t funct3, uint32_t a, uint32_t b)
{
    switch (funct3) {
    case 0: return a == b;
    case 1: return a != b;
    case 4: return is_less(a, b);
    case 5: return !is_less(a, b);
    case 6: return a < b;
    default: return a >= b;
    }
}

static inline uint32_t load_as(const machine *m, uint32_t funct3, uint32_t address)
{
    switch (funct3) {
    case 0: return (uint32_t)(int8_t)load(m, address, 1);
    case 1: return (uint32_t)(int16_t)load(m, address, 2);
    case 4: return load(m, address, 1);
    case 5: return load(m, address, 2);
    default: return load(m, address, 4);
    }
}

static inline void store_as(machine *m, uint32_t funct3, uint32_t address, uint32_t value)
{
    switch (funct3) {
    case 0: store(m, address, 1, value); break;
    case 1: store(m, address, 2, value); break;
    default: store(m, address, 4, value); break;
    }
}

#define RD m->x[w >> 7 & 31]
#define RS1 m->x[w >> 15 & 31]
#define RS2 m->x[w >> 20 & 31]
#define FUNCT3 (w >> 12 & 7)
#define IMM shift_signed(w, 20)

bool emulate_by_hand(machine *m)
{
    for (uint32_t pc = m->pc, next;; pc = next) {
        uint32_t w = load(m, pc, 4);
        m->x[0] = 0;
        m->pc = pc;
        next = pc + 4;
        switch (w & 0x7F) {
        case 0x37: RD = w & ~0xFFFU; break;
        case 0x17: RD = pc + (w & ~0xFFFU); break;
        case 0x6F:
            next = pc + ((IMM & 0xFFF007FE) | (w & 0xFF000) | (w >> 9 & 0x800));
            RD = pc + 4;
            break;
        case 0x67: next = (RS1 + IMM) & ~1U; RD = pc + 4; break;
        case 0x63:
            if (is_taken(FUNCT3, RS1, RS2))
                next = pc + ((IMM & 0xFFFFF7E0) | (w >> 7 & 0x1E) | (w << 4 & 0x800));
            break;
        case 0x03: RD = load_as(m, FUNCT3, RS1 + IMM); break;
        case 0x23: store_as(m, FUNCT3, RS1 + ((IMM & ~31U) | (w >> 7 & 31)), RS2); break;
        case 0x13: RD = compute(FUNCT3, FUNCT3 == 5 && w >> 30 & 1, RS1, IMM); break;
        case 0x33: RD = compute(FUNCT3, w >> 30 & 1, RS1, RS2); break;
        default: return w == 0x73;
        }
    }
}
/* clang-format on */
