#include "expect.h"

static int negate(const toy_hook_call *call, uint64_t *value)
{
    *value = -*value & call->mask;
    return 0;
}

static int unnegate(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    inst->operands[call->operand] = IMM((int64_t)(-field & call->mask));
    return 0;
}

int main(void)
{
    toy_inst inst;
    toy_hooks hooks = { .encode.negate = negate, .decode.unnegate = unnegate };
    EXPECT(round_trips(NULL, INST(LOAD, REG(R1), REG(R2), IMM(0x11223344)), "011222114433"));
    EXPECT(round_trips(&(toy_config){ .hooks = &hooks }, INST(NEGATED, IMM(1)), "02ff"));
    EXPECT(decode_hex(NULL, "01ff22114433", &inst) == 2 && inst.opcode == TOY_OP_LOAD_ZERO);
    EXPECT(toy_describe(TOY_OP_LOAD).size == 6);
    return 0;
}
