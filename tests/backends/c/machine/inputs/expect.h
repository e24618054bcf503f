/* Checks, and short ways to write instructions, for programs on headers with the prefix toy. */
#ifndef EXPECT_H
#define EXPECT_H

#define TOY_IMPLEMENTATION
#include "toy_decoder.h"
#include "toy_encoder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(truth) expect(truth, #truth, __LINE__)
#define REG(name) toy_reg_operand(TOY_REG_##name)
#define IMM(value) toy_imm_operand(value)
#define INST(name, ...)                                                                            \
    (&(toy_inst){ .opcode = TOY_OP_##name,                                                         \
                  .operand_count = sizeof((toy_operand[]){ __VA_ARGS__ }) / sizeof(toy_operand),   \
                  .operands = { __VA_ARGS__ } })

enum { MAX_BYTES = 32 };

static inline void expect(bool truth, const char *text, int line)
{
    if (!truth) {
        fprintf(stderr, "line %d: %s\n", line, text);
        exit(1);
    }
}

static inline bool same_text(const char *a, const char *b)
{
    return a && strcmp(a, b) == 0;
}

static inline bool same_inst(const toy_inst *a, const toy_inst *b)
{
    bool same = a->opcode == b->opcode && a->operand_count == b->operand_count;
    for (unsigned i = 0; same && i < a->operand_count; i++)
        same = a->operands[i].kind == b->operands[i].kind &&
               a->operands[i].reg == b->operands[i].reg && a->operands[i].imm == b->operands[i].imm;
    return same;
}

/* Decodes from a block of just this length, so that a sanitizer sees any read past it. */
static inline int decode_exactly(const toy_config *config, const uint8_t *bytes, size_t length,
                                 toy_inst *inst)
{
    uint8_t *copy = length ? malloc(length) : NULL;
    EXPECT(copy || !length);
    for (size_t i = 0; i < length; i++)
        copy[i] = bytes[i];
    int result = toy_decode(config, copy, length, 0x1000, inst);
    free(copy);
    return result;
}

static inline int decode_hex(const toy_config *config, const char *hex, toy_inst *inst)
{
    uint8_t bytes[MAX_BYTES];
    size_t length = strlen(hex) / 2;
    for (size_t i = 0; i < length; i++)
        bytes[i] = (uint8_t)strtoul((char[]){ hex[2 * i], hex[2 * i + 1], '\0' }, NULL, 16);
    return decode_exactly(config, bytes, length, inst);
}

static inline int encode_anywhere(const toy_config *config, const toy_inst *inst)
{
    uint8_t bytes[MAX_BYTES];
    return toy_encode(config, inst, bytes, sizeof bytes);
}

static inline bool encodes(const toy_config *config, const toy_inst *inst, const char *hex)
{
    uint8_t bytes[MAX_BYTES];
    char text[2 * MAX_BYTES + 1] = "";
    int size = toy_encode(config, inst, bytes, sizeof bytes);
    for (int i = 0; i < size; i++)
        snprintf(text + strlen(text), 3, "%02x", bytes[i]);
    if (!same_text(text, hex))
        fprintf(stderr, "got %s (%s)\n", text, toy_error_text(size));
    return same_text(text, hex);
}

static inline bool decodes(const toy_config *config, const char *hex, const toy_inst *inst)
{
    toy_inst decoded;
    return decode_hex(config, hex, &decoded) == (int)strlen(hex) / 2 && same_inst(&decoded, inst);
}

static inline bool round_trips(const toy_config *config, const toy_inst *inst, const char *hex)
{
    return encodes(config, inst, hex) && decodes(config, hex, inst);
}

/* SplitMix64. */
static inline uint64_t next_random(uint64_t *state)
{
    uint64_t mixed = *state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

#endif
