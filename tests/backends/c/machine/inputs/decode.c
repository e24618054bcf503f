#include "toy_hooks.h"

static toy_inst inst;

static void the_most_fixed_bits_win(void)
{
    EXPECT(decodes(NULL, "07000000", &(toy_inst){ .opcode = TOY_OP_NOP }));
    EXPECT(decodes(NULL, "07000100", INST(ADD, REG(R0), REG(R0), REG(R1))));
    EXPECT(decode_hex(NULL, "04050700", &inst) == 2 && inst.address == 0x1000);
}

static void soft_fail_is_reported(void)
{
    EXPECT(decode_hex(NULL, "07210380", &inst) == 4 && inst.opcode == TOY_OP_ADD && inst.soft_fail);
    EXPECT(decode_hex(NULL, "07210300", &inst) == 4 && !inst.soft_fail);
    EXPECT(decode_hex(NULL, "07210340", &inst) == TOY_ERROR_INVALID);
}

static void features_are_required(void)
{
    toy_config config = { 0 };
    const toy_inst *mul = INST(MUL, REG(R1), REG(R2), REG(R3));
    EXPECT(decode_hex(&config, "0b210300", &inst) == TOY_ERROR_INVALID);
    EXPECT(toy_cpu_features("big", &config.features) && decodes(&config, "0b210300", mul));
    EXPECT(decodes(&(toy_config){ .flags = TOY_IGNORE_FEATURES }, "0b210300", mul));
}

static void namespaces_are_tried_in_order(void)
{
    toy_namespace spaces[] = { TOY_NAMESPACE_Old, TOY_NAMESPACE_Default, TOY_NUM_NAMESPACES };
    toy_config config = { .namespaces = spaces, .namespace_count = 1 };
    EXPECT(decodes(&config, "07210300", INST(OLD_SUB, REG(R1), REG(R2), REG(R3))));
    EXPECT(decode_hex(&config, "0405", &inst) == TOY_ERROR_INVALID);
    config.namespace_count = 3;
    EXPECT(decode_hex(&config, "0405", &inst) == 2);
    EXPECT(decode_hex(&config, "ffff", &inst) == TOY_ERROR_CONFIG);
}

static void bad_bytes_are_errors(void)
{
    EXPECT(decode_hex(NULL, "23770000", &inst) == TOY_ERROR_INVALID); /* no pair starts at R7 */
    EXPECT(decode_hex(NULL, "ffffffff", &inst) == TOY_ERROR_INVALID);
    EXPECT(decode_hex(NULL, "ff", &inst) == TOY_ERROR_INVALID);
    EXPECT(decode_hex(NULL, "", &inst) == TOY_ERROR_TRUNCATED);
    EXPECT(decode_hex(NULL, "072103", &inst) == TOY_ERROR_TRUNCATED);
    EXPECT(decode_hex(NULL, "0104001032547698badcfe", &inst) == TOY_ERROR_TRUNCATED);
    EXPECT(same_text(toy_error_text(decode_hex(NULL, "1321feff", &inst)),
                     "missing hook decode.decodeSigned"));
}

static int supply_pair(const toy_hook_call *call, uint64_t field, toy_inst *decoded)
{
    if (decoded->operands[call->operand].kind == TOY_OPERAND_NONE)
        decoded->operands[call->operand] = IMM((int64_t)field);
    return 0;
}

static int take_byte(const toy_hook_call *call, const uint8_t *bytes, size_t size, size_t length,
                     toy_inst *decoded)
{
    EXPECT(call->inst == decoded);
    if (length == size)
        return TOY_ERROR_TRUNCATED;
    decoded->operands[decoded->operand_count++] = IMM(bytes[size]);
    return (int)size + 1;
}

static void hooks_have_their_say(void)
{
    toy_hooks own = hooks;
    toy_config config = { .hooks = &own };
    EXPECT(decodes(&config, "2b030000", INST(ODD, IMM(3))));
    EXPECT(decodes(&config, "2b040000", INST(EVEN, IMM(4))));
    EXPECT(decode_hex(&config, "13200000", &inst) == TOY_ERROR_INVALID); /* R0 is not in NotZero */

    own.decode_operand = supply_pair;
    EXPECT(decodes(&config, "23660000", INST(DOUBLE, REG(R6_R7))));
    EXPECT(decodes(&config, "23770000", INST(DOUBLE, IMM(7))));
    own.after_decode = take_byte;
    EXPECT(decodes(&config, "2366000009", INST(DOUBLE, REG(R6_R7), IMM(9))));
    EXPECT(decode_hex(&config, "23660000", &inst) == TOY_ERROR_TRUNCATED);
}

int main(void)
{
    the_most_fixed_bits_win();
    soft_fail_is_reported();
    features_are_required();
    namespaces_are_tried_in_order();
    bad_bytes_are_errors();
    hooks_have_their_say();
    return 0;
}
