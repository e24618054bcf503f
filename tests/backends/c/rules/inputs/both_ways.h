/* For drive.c: a prepared configuration, which takes short cuts, must answer as one that is not. */
#ifndef BOTH_WAYS_H
#define BOTH_WAYS_H

#include "t_decoder.h"
#include "t_encoder.h"
#include "t_printer.h"

#include <string.h>

typedef struct ways {
    t_config quick, slow;
} ways;

static uint64_t random_bits(unsigned count)
{
    static uint64_t state = 2;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return state >> (64 - count);
}

/* Gives it a list of its own, which changes once it is prepared; or cuts its list short. */
static void change_namespaces(t_config *config)
{
    static t_namespace own[8];
    if (config->namespace_count && random_bits(1)) {
        config->namespace_count--;
        return;
    }
    config->namespaces = own;
    if (!config->namespace_count || config->namespace_count > 8)
        config->namespace_count = 2;
    if (!random_bits(2))
        t_prepare_config(config);
    for (size_t i = 0; i < config->namespace_count; i++)
        own[i] = (t_namespace)(random_bits(16) % T_NUM_NAMESPACES);
}

/* Now and then a setting is changed after the configuration was prepared. */
static ways ways_of(const t_config *config)
{
    ways both = { *config, *config };
    both.quick.hooks = NULL;
    if (!random_bits(2))
        both.quick.flags ^= T_USE_ALIASES;
    if (!random_bits(4))
        change_namespaces(&both.quick);
    if (!random_bits(4))
        both.quick.flags ^= T_IGNORE_FEATURES;
    if (!random_bits(4))
        both.quick.features.words[0] ^= (uint64_t)1 << random_bits(16) % (T_NUM_FEATURES + 1) % 64;
    both.slow = both.quick;
    memset(&both.slow.prepared, 0, sizeof both.slow.prepared);
    return both;
}

static bool are_alike(const t_inst *a, const t_inst *b)
{
    return a->opcode == b->opcode && a->operand_count == b->operand_count &&
           a->address == b->address && a->soft_fail == b->soft_fail &&
           !memcmp(a->operands, b->operands, a->operand_count * sizeof *a->operands);
}

static bool decodes_alike(const t_config *config, const uint8_t *bytes, size_t length)
{
    ways both = ways_of(config);
    t_inst quick, slow;
    memset(&quick, 0x5A, sizeof quick);
    length = random_bits(3) ? length : random_bits(8) % (length + 1);
    int result = t_decode(&both.quick, bytes, length, 4, &quick);
    return result == t_decode(&both.slow, bytes, length, 4, &slow) &&
           (result < 0 || are_alike(&quick, &slow));
}

static bool encodes_alike(const t_config *config, const t_inst *inst)
{
    ways both = ways_of(config);
    uint8_t quick[64] = { 0 }, slow[64] = { 0 };
    unsigned quick_misfit, slow_misfit;
    return t_check(&both.quick, inst, &quick_misfit) == t_check(&both.slow, inst, &slow_misfit) &&
           quick_misfit == slow_misfit &&
           t_encode(&both.quick, inst, quick, sizeof quick) ==
               t_encode(&both.slow, inst, slow, sizeof slow) &&
           !memcmp(quick, slow, sizeof quick);
}

/* Nothing may be stored past the text's end, either. */
static bool prints_alike(const t_config *config, const t_inst *inst)
{
    ways both = ways_of(config);
    char quick[300] = "", slow[300] = "";
    size_t capacity = random_bits(3) ? sizeof quick : random_bits(5);
    int result = t_print(&both.quick, inst, quick, capacity);
    if (result != t_print(&both.slow, inst, slow, capacity) || strcmp(quick, slow) != 0)
        return false;
    for (size_t i = strlen(quick); result >= 0 && i < sizeof quick; i++)
        if (quick[i] && !slow[i])
            return false;
    return true;
}

/* The instruction with one operand changed, or left out. */
static t_inst varied(t_inst inst)
{
    if (!inst.operand_count)
        return inst;
    t_operand *operand = &inst.operands[random_bits(16) % inst.operand_count];
    switch (random_bits(3)) {
    case 0:
        *operand = t_reg_operand((t_reg)(random_bits(32) % (T_NUM_REGS + 1)));
        break;
    case 1:
        *operand = t_imm_operand((int64_t)random_bits(7) - 32);
        break;
    case 2:
        operand->imm = (int64_t)((uint64_t)operand->imm ^ (uint64_t)1 << random_bits(6));
        break;
    case 3:
        operand->imm = (int64_t)((uint64_t)operand->imm + random_bits(2) - 2);
        break;
    case 4:
        operand->imm ^= (int64_t)random_bits(4);
        break;
    case 5:
        operand->reg += (t_reg)random_bits(2) - 2;
        break;
    case 6:
        operand->kind = (t_operand_kind)random_bits(2);
        break;
    default:
        inst.operand_count--;
    }
    return inst;
}

#endif
