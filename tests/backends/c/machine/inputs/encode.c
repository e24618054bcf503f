#include "toy_hooks.h"

static const toy_config config = { .hooks = &hooks };

static void fields_take_any_shape(void)
{
    EXPECT(round_trips(NULL, INST(ADD, REG(R1), REG(R2), REG(R3)), "07210300"));
    EXPECT(round_trips(NULL, INST(LOAD, REG(R1), REG(R2), IMM(0x2ABC)), "1b210aaf"));
    EXPECT(round_trips(NULL, INST(DOUBLE, REG(R6_R7)), "23660000"));
    EXPECT(round_trips(NULL, INST(INC, REG(R5), REG(R5), IMM(0)), "17050000"));
    EXPECT(round_trips(NULL, INST(PUSH, REG(R2), REG(R13)), "0405"));
    EXPECT(round_trips(NULL, INST(WIDE, REG(R4), IMM(-0x0123456789ABCDF0)),
                       "0104001032547698badcfea5"));
}

static void bytes_go_in_any_order(void)
{
    const toy_inst *load = INST(LOAD, REG(R1), REG(R2), IMM(0x2ABC));
    toy_config big = { .byte_order = TOY_BIG_ENDIAN }, halves = { .word_size = 2 };
    EXPECT(round_trips(&big, load, "af0a211b"));
    EXPECT(round_trips(&halves, load, "0aaf1b21"));
    big.word_size = 2;
    EXPECT(round_trips(&big, load, "211baf0a"));
}

static void hooks_do_their_part(void)
{
    EXPECT(round_trips(&config, INST(ADDI, REG(R1), REG(R2), IMM(-2)), "1321feff"));
    EXPECT(round_trips(&config, INST(JUMP, IMM(0x20)), "27100000"));
    EXPECT(round_trips(&config, INST(STORE, REG(R1), REG(R2), IMM(0x3456)), "1f215634"));
    EXPECT(round_trips(&config, INST(INVERTED, IMM(1)), "37feffff"));
    EXPECT(encode_anywhere(&config, INST(JUMP, IMM(1))) == TOY_ERROR_IMMEDIATE);
}

static bool lacks_hook(const toy_inst *inst, const char *text)
{
    int error = encode_anywhere(NULL, inst);
    return error <= TOY_ERROR_MISSING_HOOK && same_text(toy_error_text(error), text);
}

static bool is_argument(const toy_hook_arg *argument, const char *text, bool has_value,
                        int64_t value)
{
    return same_text(argument->text, text) && argument->has_value == has_value &&
           argument->value == value;
}

static int describe(const toy_hook_call *call, uint64_t *value)
{
    const toy_hook_arg *args = call->args;
    EXPECT(call->arg_count == 8 && call->mask == 0xFFFFFF && same_text(call->config->context, "c"));
    EXPECT(is_argument(&args[0], "Toy::Down", true, 5) && is_argument(&args[1], "-3", true, -3));
    EXPECT(is_argument(&args[2], "true", true, 1) && is_argument(&args[3], "a, b", false, 0));
    EXPECT(is_argument(&args[4], "f(1, 2)", false, 0) && is_argument(&args[5], "'x'", true, 'x'));
    EXPECT(is_argument(&args[6], "Toy::R3", true, TOY_REG_R3));
    EXPECT(is_argument(&args[7], "unknown", false, 0));
    *value = 0x42;
    return 0;
}

static int add_one(const toy_hook_call *call, uint64_t *value)
{
    *value += call->operand == 0;
    return 0;
}

static int append_byte(const toy_hook_call *call, uint8_t *bytes, size_t size, size_t capacity)
{
    EXPECT(call->inst && capacity == MAX_BYTES);
    bytes[size] = 0xEE;
    return (int)size + 1;
}

static void hooks_are_named_and_told(void)
{
    EXPECT(lacks_hook(INST(JUMP, IMM(2)), "missing hook encode.encodeScaled"));
    EXPECT(lacks_hook(INST(LAMBDA, IMM(2)), "missing hook encode.lambda"));
    EXPECT(lacks_hook(INST(INVERTED, IMM(2)), "missing hook post_encode.invert"));

    char context[] = "c";
    toy_hooks own = { .encode_operand = add_one, .encode.describe = describe };
    toy_config with_own = { .hooks = &own, .context = context };
    EXPECT(encodes(&with_own, INST(DESCRIBED, IMM(0)), "2f420000"));
    own.after_encode = append_byte;
    EXPECT(encodes(&with_own, INST(ADD, REG(R1), REG(R2), REG(R3)), "07220300ee"));
}

static void mistakes_are_errors(void)
{
    uint8_t bytes[3] = { 0 };
    EXPECT(same_text(toy_error_text(encode_anywhere(NULL, INST(CALL, IMM(0)))), "no encoding"));
    EXPECT(encode_anywhere(NULL, &(toy_inst){ .opcode = TOY_OP_ZAP }) == TOY_ERROR_NO_ENCODING);
    EXPECT(encode_anywhere(NULL, &(toy_inst){ .opcode = TOY_NUM_OPCODES }) == TOY_ERROR_OPCODE);
    EXPECT(encode_anywhere(NULL, INST(ADD, REG(R1), REG(R2))) == TOY_ERROR_OPERAND_COUNT);
    EXPECT(encode_anywhere(NULL, INST(DOUBLE, toy_reg_operand(999))) == TOY_ERROR_REGISTER);
    EXPECT(encode_anywhere(NULL, INST(DOUBLE, { 0 })) == TOY_ERROR_OPERAND_KIND);
    EXPECT(encode_anywhere(&(toy_config){ .hw_mode = 1 }, INST(EVEN, IMM(0))) == TOY_ERROR_CONFIG);
    EXPECT(toy_encode(NULL, INST(EVEN, IMM(0)), bytes, 3) == TOY_ERROR_CAPACITY && !bytes[0]);
    EXPECT(same_text(toy_error_text(INT32_MIN), "unknown error"));
}

static bool is_refused(const toy_config *with, const toy_inst *inst, int error, unsigned operand)
{
    unsigned found;
    return toy_check(with, inst, &found) == error && found == operand;
}

static toy_reg first_of_pair(const toy_config *with, toy_reg reg)
{
    return toy_regclass_find(with, TOY_REGCLASS_GPR, toy_reg_encoding(reg), UINT64_MAX);
}

static void check_judges_registers(void)
{
    const toy_inst *pair = INST(ADD, REG(R1), REG(R2_R3), REG(R3));
    toy_hooks mapping = { .map_register = first_of_pair };
    EXPECT(is_refused(NULL, pair, TOY_ERROR_REGISTER, 1));
    EXPECT(toy_check(&(toy_config){ .hooks = &mapping }, pair, NULL) == 0);
    EXPECT(is_refused(NULL, INST(PUSH, REG(R2), REG(R7)), TOY_ERROR_REGISTER, 1));
    EXPECT(is_refused(NULL, INST(PUSH, REG(NoRegister), REG(R8)), TOY_ERROR_REGISTER, 0));
    EXPECT(is_refused(NULL, INST(INC, REG(R1), REG(R2), IMM(0)), TOY_ERROR_TIE, 1));
    EXPECT(is_refused(NULL, INST(DOUBLE, IMM(0)), TOY_ERROR_OPERAND_KIND, 0));
    EXPECT(is_refused(NULL, INST(EVEN, REG(R1)), TOY_ERROR_OPERAND_KIND, 0));
    EXPECT(is_refused(NULL, INST(EVEN, IMM(0), IMM(0)), TOY_ERROR_OPERAND_COUNT, 0));
    EXPECT(toy_check(NULL, INST(CALL, IMM(0), REG(R1), IMM(2)), NULL) == 0);
}

static bool fits(const toy_inst *inst)
{
    int error = toy_check(&config, inst, NULL);
    EXPECT(error == 0 || error == TOY_ERROR_IMMEDIATE);
    return error == 0;
}

static void check_judges_immediates(void)
{
    EXPECT(fits(INST(EVEN, IMM(0xFFFFFF))) && !fits(INST(EVEN, IMM(0x1000000))));
    EXPECT(fits(INST(EVEN, IMM(-0x800000))) && !fits(INST(EVEN, IMM(-0x800001))));
    EXPECT(fits(INST(JUMP, IMM(0x1FFFFFE))) && !fits(INST(JUMP, IMM(0x2000000))));
    EXPECT(fits(INST(LOAD, REG(R1), REG(R2), IMM(-4))));
    EXPECT(!fits(INST(LOAD, REG(R1), REG(R2), IMM(-2))));
    EXPECT(!fits(INST(LOAD, REG(R1), REG(R2), IMM(6))));
    EXPECT(!fits(INST(STORE, REG(R1), REG(R2), IMM(0x10000))));
    EXPECT(fits(INST(IMPLIED, IMM(0xB), IMM(0xF))) && !fits(INST(IMPLIED, IMM(0xF), IMM(0))));
    EXPECT(!fits(INST(IMPLIED, IMM(0x9), IMM(0xF))) && !fits(INST(IMPLIED, IMM(0xB), IMM(0xE))));
    EXPECT(round_trips(NULL, INST(IMPLIED, IMM(0xB), IMM(0xF)), "3b7b0000"));
    EXPECT(fits(INST(WIDE, REG(R1), IMM(INT64_MIN))));
}

int main(void)
{
    fields_take_any_shape();
    bytes_go_in_any_order();
    hooks_do_their_part();
    hooks_are_named_and_told();
    mistakes_are_errors();
    check_judges_registers();
    check_judges_immediates();
    return 0;
}
