#include "expect.h"

static void names_go_both_ways(void)
{
    uint32_t found;
    for (toy_opcode opcode = 0; opcode < TOY_NUM_OPCODES; opcode++)
        EXPECT(toy_find_opcode(toy_opcode_name(opcode), &found) && found == opcode);
    for (toy_reg reg = 0; reg < TOY_NUM_REGS; reg++)
        EXPECT(toy_find_reg(toy_reg_name(reg), &found) && found == reg);
    EXPECT(toy_find_regclass("High", &found) && found == TOY_REGCLASS_High);
    EXPECT(toy_find_feature("dsp", &found) && found == TOY_FEATURE_FeatureDsp);
    EXPECT(toy_find_feature("FeatureMul", &found) && same_text(toy_feature_name(found), "mul"));
    EXPECT(toy_find_namespace("Old", &found) && found == TOY_NAMESPACE_Old);
    EXPECT(!toy_find_opcode("AD", &found) && !toy_find_opcode("ADDIS", &found));
    EXPECT(!toy_opcode_name(TOY_NUM_OPCODES) && !toy_reg_name(TOY_NUM_REGS));
    EXPECT(same_text(toy_reg_name(0), "NoRegister") && TOY_REG_NoRegister == 0);
}

static void numbers_are_in_order(void)
{
    EXPECT(TOY_OP_ZAP == 0 && TOY_OP_ADD == 1 && TOY_OP_ADDI == 2);
    EXPECT(TOY_REG_R10 == TOY_REG_R9 + 1 && TOY_REG_R0_R1 == TOY_REG_R15 + 1);
    EXPECT(TOY_MAX_OPERANDS == 3 + TOY_VARIADIC_SPARE && TOY_MAX_SIZE == 12);
}

static void classes_hold_registers(void)
{
    size_t count;
    const toy_reg *pairs = toy_regclass_members(NULL, TOY_REGCLASS_Pair, &count);
    EXPECT(count == 8 && pairs[1] == TOY_REG_R2_R3 && toy_reg_encoding(pairs[7]) == 14);
    for (toy_reg reg = 0; reg <= TOY_NUM_REGS; reg++)
        EXPECT(toy_regclass_contains(NULL, TOY_REGCLASS_High, reg) ==
               (reg >= TOY_REG_R8 && reg <= TOY_REG_R15));
    EXPECT(!toy_regclass_contains(NULL, TOY_NUM_REGCLASSES, TOY_REG_R1));
    EXPECT(toy_regclass_find(NULL, TOY_REGCLASS_High, 3, 7) == TOY_REG_R11);
    EXPECT(toy_regclass_find(NULL, TOY_REGCLASS_High, 3, 15) == TOY_REG_NoRegister);
}

static void descriptors_are_complete(void)
{
    toy_desc add = toy_describe(TOY_OP_ADD), jump = toy_describe(TOY_OP_JUMP);
    EXPECT(same_text(add.name, "ADD") && same_text(add.mnemonic, "add") && add.size == 4);
    EXPECT(add.flags == 0 && add.ts_flags == 0x8000000000000001U && !add.feature_test_count);
    EXPECT(add.def_count == 1 && add.defs[0] == TOY_REG_FLAGS && add.use_count == 0);
    EXPECT(add.operand_count == 3 && add.operands[0].regclass == TOY_REGCLASS_GPR);
    EXPECT(add.operands[0].flags == (TOY_OPERAND_WRITTEN | TOY_OPERAND_TAKES_REG));
    EXPECT(add.operands[1].flags == (TOY_OPERAND_READ | TOY_OPERAND_TAKES_REG));
    EXPECT(jump.flags == TOY_FLAG_BRANCH && jump.use_count == 1 && jump.uses[0] == TOY_REG_FLAGS);
    EXPECT(jump.operands[0].flags & TOY_OPERAND_PC_RELATIVE);
    EXPECT(same_text(jump.operands[0].type, "target"));
    EXPECT(toy_describe(TOY_OP_LOAD).flags == TOY_FLAG_LOAD);
    EXPECT(toy_describe(TOY_OP_CALL).flags == (TOY_FLAG_CALL | TOY_FLAG_VARIADIC));
    EXPECT(!toy_describe(TOY_NUM_OPCODES).name);
}

static void operands_are_flat(void)
{
    const toy_operand_desc *inc = toy_describe(TOY_OP_INC).operands;
    const toy_operand_desc *store = toy_describe(TOY_OP_STORE).operands;
    EXPECT(inc[0].tie == 1 && inc[1].tie == 0 && inc[2].tie == -1);
    EXPECT(same_text(store[1].name, "addr.base") && same_text(store[2].name, "addr.1"));
    EXPECT(toy_find_operand(TOY_OP_STORE, "addr") == 1);
    EXPECT(toy_find_operand(TOY_OP_LOAD, "disp") == 2 && toy_find_operand(TOY_OP_LOAD, "d") == -1);
}

static bool supports(const char *features, toy_opcode opcode)
{
    toy_config config = { 0 };
    EXPECT(toy_parse_features(features, &config.features));
    return toy_supports(&config, opcode);
}

static void features_imply_others(void)
{
    toy_features features;
    EXPECT(TOY_NUM_CPUS == 2 && same_text(toy_cpu_name(0), "big"));
    EXPECT(toy_cpu_features("big", &features) &&
           toy_has_feature(&features, TOY_FEATURE_FeatureMul));
    toy_set_feature(&features, TOY_FEATURE_FeatureDsp, false);
    EXPECT(features.words[0] == 1U << TOY_FEATURE_FeatureMul);
    EXPECT(!toy_cpu_features("bi", &features) && !toy_parse_features("big,+fast", &features));

    EXPECT(supports("", TOY_OP_ADD) && !supports("", TOY_OP_MUL) && supports("+dsp", TOY_OP_MUL));
    EXPECT(supports("+mul", TOY_OP_MAC) && !supports("small,+mul", TOY_OP_MAC));
    EXPECT(supports("small,+dsp", TOY_OP_MAC) && !supports("big,-mul", TOY_OP_MAC));
    EXPECT(toy_supports(&(toy_config){ .flags = TOY_IGNORE_FEATURES }, TOY_OP_MAC));
}

int main(void)
{
    names_go_both_ways();
    numbers_are_in_order();
    classes_hold_registers();
    descriptors_are_complete();
    operands_are_flat();
    features_imply_others();
    return 0;
}
