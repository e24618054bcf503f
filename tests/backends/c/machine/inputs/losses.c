#include "expect.h"
#include "toy_printer.h"

static int make_five(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    EXPECT(field == 0 && call->bits);
    inst->operands[call->operand] = IMM(5);
    return 0;
}

static int triple(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    inst->operands[call->operand] = IMM((int64_t)field * 3);
    return 0;
}

static const toy_hooks hooks = { .decode = { .makeFive = make_five, .triple = triple } };
static const toy_config config = { .hooks = &hooks };

static bool passes(const toy_config *with, const toy_inst *inst)
{
    return toy_check(with, inst, NULL) == 0;
}

static bool is_refused(const toy_config *with, const toy_inst *inst, int error, unsigned operand)
{
    unsigned found;
    return toy_check(with, inst, &found) == error && found == operand;
}

static void constants_decode_and_are_demanded(void)
{
    EXPECT(round_trips(NULL, INST(SIX, REG(R6)), "06") && passes(NULL, INST(SIX, REG(R6))));
    EXPECT(round_trips(NULL, INST(ZERO, REG(R0)), "00") && passes(NULL, INST(ZERO, REG(R0))));
    EXPECT(round_trips(NULL, INST(NINE, IMM(9)), "09") && passes(NULL, INST(NINE, IMM(9))));
    EXPECT(round_trips(NULL, INST(ODD, IMM(7)), "17") && passes(NULL, INST(ODD, IMM(7))));
    EXPECT(decodes(&config, "04", INST(TWELVE, IMM(12))));
    EXPECT(is_refused(NULL, INST(SIX, REG(R7)), TOY_ERROR_REGISTER, 0));
    EXPECT(is_refused(NULL, INST(ZERO, REG(R1)), TOY_ERROR_REGISTER, 0));
    EXPECT(is_refused(NULL, INST(NINE, IMM(0)), TOY_ERROR_IMMEDIATE, 0));
    EXPECT(is_refused(NULL, INST(NINE, IMM(25)), TOY_ERROR_IMMEDIATE, 0));
    EXPECT(is_refused(NULL, INST(ODD, IMM(6)), TOY_ERROR_IMMEDIATE, 0));
    EXPECT(encodes(NULL, &(toy_inst){ .opcode = TOY_OP_SIX }, "06"));
}

static void one_operand_owns_each_value(void)
{
    EXPECT(passes(NULL, INST(LOW, REG(R1))));
    EXPECT(is_refused(NULL, INST(LOW, REG(R9)), TOY_ERROR_AMBIGUOUS, 0));
    EXPECT(passes(NULL, INST(NAMED, REG(R2))) && passes(NULL, INST(NAMED, REG(ALSO_R3))));
    EXPECT(is_refused(NULL, INST(NAMED, REG(SP)), TOY_ERROR_AMBIGUOUS, 0));
    EXPECT(is_refused(NULL, INST(NAMED, REG(FRAME)), TOY_ERROR_AMBIGUOUS, 0));
    EXPECT(passes(NULL, INST(NAMED, REG(R0))) && decodes(NULL, "30", INST(NAMED, REG(R0))));
    EXPECT(toy_regclass_find(NULL, TOY_REGCLASS_Named, 0, 15) == TOY_REG_R0);
    EXPECT(passes(NULL, INST(EITHER, REG(R4))));
    EXPECT(is_refused(NULL, INST(EITHER, IMM(4)), TOY_ERROR_AMBIGUOUS, 0));
    EXPECT(passes(NULL, INST(POINTER, REG(R0))));
    EXPECT(is_refused(NULL, INST(POINTER, REG(U0)), TOY_ERROR_AMBIGUOUS, 0));

    toy_inst decoded;
    EXPECT(is_refused(NULL, INST(UNNUMBERED, REG(U0)), TOY_ERROR_AMBIGUOUS, 0));
    EXPECT(decode_hex(NULL, "40", &decoded) == TOY_ERROR_INVALID);
}

static void operands_without_bits_are_implied(void)
{
    const toy_inst *made = INST(MADE, REG(R1), IMM(5), REG(R15));
    EXPECT(round_trips(&config, made, "71") && passes(&config, made));
    EXPECT(is_refused(&config, INST(MADE, REG(R1), IMM(0), REG(R15)), TOY_ERROR_NOT_STORED, 1));
    EXPECT(passes(NULL, INST(LOST, REG(R1), IMM(0), IMM(7))));
    EXPECT(is_refused(NULL, INST(LOST, REG(R1), IMM(7), IMM(0)), TOY_ERROR_NOT_STORED, 1));
    EXPECT(is_refused(NULL, INST(LOST_REG, REG(R1), REG(R0)), TOY_ERROR_NOT_STORED, 1));
    EXPECT(decodes(NULL, "a1", INST(USUAL, REG(R1), IMM(2))));
    EXPECT(passes(NULL, INST(USUAL, REG(R1), IMM(2))) &&
           !passes(NULL, INST(USUAL, REG(R1), IMM(0))));
    EXPECT(is_refused(NULL, INST(PAIR, REG(R1), IMM(4)), TOY_ERROR_NOT_STORED, 1));
    EXPECT(is_refused(NULL, INST(MANY, REG(R1), REG(R2)), TOY_ERROR_NOT_STORED, 1));
    EXPECT(is_refused(NULL, INST(NUMBER, IMM(0)), TOY_ERROR_NOT_STORED, 0));
    EXPECT(passes(NULL, INST(WHEN, IMM(3), REG(NoRegister))));
    EXPECT(is_refused(NULL, INST(WHEN, IMM(3), REG(R1)), TOY_ERROR_NOT_STORED, 1));
}

static int append_last(const toy_hook_call *call, uint8_t *bytes, size_t size, size_t capacity)
{
    const toy_operand *last = &call->inst->operands[call->inst->operand_count - 1];
    EXPECT(size < capacity);
    bytes[size] = (uint8_t)(last->kind == TOY_OPERAND_IMM ? (uint64_t)last->imm : last->reg);
    return (int)size + 1;
}

static int number_by_position(const toy_hook_call *call, uint64_t *value)
{
    *value = call->inst->operands[call->operand].reg - TOY_REG_U0;
    return 0;
}

static int prefer_sp(const toy_hook_call *call, uint64_t field, toy_inst *inst)
{
    if (field == 2)
        inst->operands[call->operand] = REG(SP);
    return 0;
}

static void print_condition(const toy_hook_call *call, toy_text *out)
{
    toy_put_operand(call, out, call->operand);
}

static void hooks_have_the_last_word(void)
{
    toy_config with = { .hooks = &(toy_hooks){ .after_encode = append_last } };
    EXPECT(passes(&with, INST(NUMBER, IMM(7))) && passes(&with, INST(LOW, REG(R9))));
    EXPECT(passes(&with, INST(MANY, REG(R1), REG(R2))));
    with.hooks = &(toy_hooks){ .encode_operand = number_by_position };
    EXPECT(passes(&with, INST(UNNUMBERED, REG(U0))) && passes(&with, INST(UNNUMBERED, REG(U3))));
    with.hooks = &(toy_hooks){ .decode_operand = prefer_sp };
    EXPECT(passes(&with, INST(NAMED, REG(SP))) && !passes(&with, INST(NAMED, REG(R2))));
    with.hooks = &(toy_hooks){ .print.printCondition = print_condition };
    EXPECT(passes(&with, INST(WHEN, IMM(3), REG(R1))));
}

int main(void)
{
    constants_decode_and_are_demanded();
    one_operand_owns_each_value();
    operands_without_bits_are_implied();
    hooks_have_the_last_word();

    const toy_operand_desc *far = toy_describe(TOY_OP_FAR).operands;
    EXPECT(far[0].flags & far[1].flags & ~far[2].flags & TOY_OPERAND_PC_RELATIVE);
    return 0;
}
