/* For any description: random bytes of any length decode safely, and what they decode to passes the
 * check and survives being encoded and decoded again. Usage: random_bytes ROUNDS */
#include "expect.h"

/* An operand without bits may decode as no register or as 0, which the check may rightly refuse. */
static bool passes_check(const toy_config *config, const toy_inst *inst)
{
    unsigned at;
    int error = toy_check(config, inst, &at);
    bool is_nothing = inst->operands[at].reg == TOY_REG_NoRegister && inst->operands[at].imm == 0;
    return !error || (is_nothing && (error == TOY_ERROR_REGISTER || error == TOY_ERROR_NOT_STORED));
}

/* False where a hook is missing, or where clearing the unused bits gives another instruction. */
static bool comes_back(const toy_config *config, const toy_inst *inst, int size)
{
    uint8_t bytes[TOY_MAX_SIZE];
    toy_inst again;
    int encoded = toy_encode(config, inst, bytes, sizeof bytes);
    if (encoded <= TOY_ERROR_MISSING_HOOK)
        return false;
    EXPECT(encoded == size && passes_check(config, inst));

    int decoded = decode_exactly(config, bytes, (size_t)size, &again);
    EXPECT(decoded > 0 || decoded <= TOY_ERROR_MISSING_HOOK);
    if (decoded < 0 || again.opcode != inst->opcode)
        return false;
    EXPECT(decoded == size && same_inst(&again, inst));
    return true;
}

/* Most random bytes are no instruction, so these are a random one's with a few bits flipped. */
static void make_bytes(const toy_config *config, uint64_t *random, uint8_t *bytes)
{
    toy_inst inst = { .opcode = (toy_opcode)(next_random(random) % TOY_NUM_OPCODES) };
    inst.operand_count = toy_describe(inst.opcode).operand_count;
    for (unsigned i = 0; i < inst.operand_count; i++)
        inst.operands[i] = IMM((int64_t)next_random(random));
    for (size_t i = 0; i < TOY_MAX_SIZE; i++)
        bytes[i] = (uint8_t)next_random(random);
    toy_encode(config, &inst, bytes, TOY_MAX_SIZE);
    for (uint64_t flips = next_random(random) % 3; flips; flips--)
        bytes[next_random(random) % TOY_MAX_SIZE] ^= (uint8_t)(1U << next_random(random) % 8);
}

int main(int argc, char **argv)
{
    uint64_t random = 1;
    long rounds = argc == 2 ? strtol(argv[1], NULL, 10) : 0, round_trip_count = 0;
    for (long round = 0; round < rounds; round++) {
        toy_config config = { .byte_order = round % 2 ? TOY_BIG_ENDIAN : TOY_LITTLE_ENDIAN,
                              .word_size = (unsigned)(round % 3),
                              .flags = TOY_IGNORE_FEATURES };
        uint8_t bytes[TOY_MAX_SIZE];
        toy_inst inst;
        make_bytes(&config, &random, bytes);
        size_t length = round % 5 ? TOY_MAX_SIZE : next_random(&random) % TOY_MAX_SIZE;
        int size = decode_exactly(&config, bytes, length, &inst);
        EXPECT(size <= (int)length && !same_text(toy_error_text(size), "unknown error"));
        if (size > 0 && !inst.soft_fail)
            round_trip_count += comes_back(&config, &inst, size);
    }
    printf("%ld\n", round_trip_count);
    return 0;
}
