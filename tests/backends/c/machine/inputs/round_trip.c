/* decode(encode(x)) = x, for random instructions of toy.td that pass the check. */
#include "toy_hooks.h"

static toy_operand random_operand(const toy_inst *inst, unsigned position, uint64_t *random)
{
    const toy_operand_desc *desc = &toy_describe(inst->opcode).operands[position];
    size_t count;
    const toy_reg *members = toy_regclass_members(NULL, desc->regclass, &count);
    if (desc->tie >= 0 && (unsigned)desc->tie < position)
        return inst->operands[desc->tie];
    if (count)
        return toy_reg_operand(members[next_random(random) % count]);
    if (same_text(desc->name, "unused"))
        return IMM(0);
    if (same_text(desc->type, "simm16"))
        return IMM((int64_t)(next_random(random) % 0x10000) - 0x8000);
    uint64_t value = next_random(random) >> 1;
    return IMM((int64_t)(value >> next_random(random) % 64));
}

/* Whether no other instruction has a better claim to its bytes. */
static bool is_canonical(const toy_inst *inst)
{
    if (inst->opcode == TOY_OP_ODD || inst->opcode == TOY_OP_EVEN)
        return (inst->opcode == TOY_OP_ODD) == (inst->operands[0].imm % 2 == 1);
    return !same_inst(inst, INST(ADD, REG(R0), REG(R0), REG(R0)));
}

int main(void)
{
    static const toy_opcode opcodes[] = { TOY_OP_ADD,  TOY_OP_ADDI, TOY_OP_DOUBLE,   TOY_OP_EVEN,
                                          TOY_OP_INC,  TOY_OP_JUMP, TOY_OP_INVERTED, TOY_OP_LOAD,
                                          TOY_OP_MAC,  TOY_OP_ODD,  TOY_OP_PUSH,     TOY_OP_STORE,
                                          TOY_OP_WIDE, TOY_OP_NOP };
    toy_config config = { .hooks = &hooks };
    uint64_t random = 1;
    EXPECT(toy_cpu_features("big", &config.features));
    for (size_t i = 0; i < sizeof opcodes / sizeof *opcodes; i++) {
        toy_inst inst = { .opcode = opcodes[i] }, decoded;
        int tried = 0;
        inst.operand_count = toy_describe(inst.opcode).operand_count;
        for (int round = 0; round < 5000; round++) {
            for (unsigned j = 0; j < inst.operand_count; j++)
                inst.operands[j] = random_operand(&inst, j, &random);
            if (toy_check(&config, &inst, NULL) != 0 || !is_canonical(&inst))
                continue;
            uint8_t bytes[TOY_MAX_SIZE];
            int size = toy_encode(&config, &inst, bytes, sizeof bytes);
            EXPECT(size > 0 && decode_exactly(&config, bytes, (size_t)size, &decoded) == size);
            EXPECT(same_inst(&decoded, &inst));
            tried++;
        }
        EXPECT(tried > 100);
    }
    return 0;
}
