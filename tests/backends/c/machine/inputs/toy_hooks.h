/* The hooks of toy.td. */
#ifndef TOY_HOOKS_H
#define TOY_HOOKS_H

#include "expect.h"

static int decode_signed(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    int64_t sign = (int64_t)1 << (call->args[0].value - 1);
    inst->operands[call->operand] = IMM(((int64_t)field ^ sign) - sign);
    return 0;
}

static int encode_scaled(const toy_hook_call *call, uint64_t *value)
{
    uint64_t scale = (uint64_t)call->args[0].value;
    if (*value % scale)
        return TOY_ERROR_IMMEDIATE;
    *value /= scale;
    return 0;
}

static int decode_scaled(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    inst->operands[call->operand] = IMM((int64_t)field * call->args[0].value);
    return 0;
}

static int encode_mem(const toy_hook_call *call, uint64_t *value)
{
    *value |= (uint64_t)call->inst->operands[call->operand + 1].imm << 4;
    return 0;
}

static int decode_mem(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    toy_reg base = toy_regclass_find(call->config, TOY_REGCLASS_GPR, field, 0xF);
    inst->operands[call->operand] = toy_reg_operand(base);
    inst->operands[call->operand + 1] = IMM((int64_t)(field >> 4));
    return 0;
}

static int decode_odd(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    inst->operands[call->operand] = IMM((int64_t)field);
    return field % 2 ? 0 : TOY_ERROR_INVALID;
}

static int invert(const toy_hook_call *call, uint64_t *bits)
{
    EXPECT(call->inst->opcode == TOY_OP_INVERTED);
    bits[0] ^= 0xFFFFFF00;
    return 0;
}

static int decode_inverted(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    EXPECT(call->bits[0] == field && inst->address == 0x1000);
    inst->operands[0] = IMM((int64_t)(field >> 8 ^ 0xFFFFFF));
    return 0;
}

static const toy_hooks hooks = {
    .encode = { .encodeScaled = encode_scaled, .encodeMem = encode_mem },
    .post_encode = { .invert = invert },
    .decode = { .decodeSigned = decode_signed,
                .decodeScaled = decode_scaled,
                .decodeMem = decode_mem,
                .decodeOdd = decode_odd,
                .decodeInverted = decode_inverted },
};

#endif
