/* How RISC-V's operands become fields and fields operands, and the table of all the hooks. */
#include "hooks.h"

/* c.lui holds six signed bits, but is written with the twenty unsigned ones of lui. */
enum { LUI_BITS = 20, C_LUI_BITS = 6, REGISTER_MASK = 31 };

static int64_t sign_extend(uint64_t value, int64_t bits)
{
    uint64_t sign = UINT64_C(1) << (bits - 1);

    return (int64_t)((value ^ sign) - sign);
}

static bool fits_unsigned(int64_t value, int bits)
{
    return value >= 0 && value < INT64_C(1) << bits;
}

static bool fits_signed(int64_t value, int bits)
{
    return value >= -(INT64_C(1) << (bits - 1)) && value < INT64_C(1) << (bits - 1);
}

static int encode_immediate(const riscv_hook_call *call, uint64_t *value)
{
    bool is_c_lui =
        call->inst->opcode == RISCV_OP_C_LUI || call->inst->opcode == RISCV_OP_C_LUI_HINT;

    if (is_c_lui && *value >> LUI_BITS == 0)
        *value = (uint64_t)sign_extend(*value, LUI_BITS);
    return 0;
}

/* A branch's offset, whose low bits are not stored. */
static int encode_scaled(const riscv_hook_call *call, uint64_t *value)
{
    int64_t scale = INT64_C(1) << call->args[0].value;
    int64_t offset = (int64_t)*value;

    *value = (uint64_t)(offset / scale);
    return offset % scale == 0 ? 0 : RISCV_ERROR_IMMEDIATE;
}

/* The bit is clear when v0 masks the operation. */
static int encode_vector_mask(const riscv_hook_call *call, uint64_t *value)
{
    riscv_reg mask = operand_of(call)->reg;

    *value = mask == RISCV_REG_NoRegister;
    return *value || mask == RISCV_REG_V0 ? 0 : RISCV_ERROR_REGISTER;
}

static int set_immediate(const riscv_hook_call *call, riscv_inst *inst, int64_t value)
{
    inst->operands[call->operand] = riscv_imm_operand(value);
    return 0;
}

static int decode_unsigned(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return set_immediate(call, inst, (int64_t)field);
}

static int decode_signed(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return set_immediate(call, inst, sign_extend(field, call->args[0].value));
}

/* The arguments are the value's width, and how many of its low bits are not stored. */
static int decode_scaled(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return decode_signed(call, field << call->args[1].value, inst);
}

static int decode_unsigned_nonzero(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return field ? decode_unsigned(call, field, inst) : RISCV_ERROR_INVALID;
}

static int decode_signed_nonzero(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return field ? decode_signed(call, field, inst) : RISCV_ERROR_INVALID;
}

static int decode_shift(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    bool is_64bit = riscv_has_feature(&call->config->features, RISCV_FEATURE_Feature64Bit);

    return field < (is_64bit ? 64 : 32) ? decode_unsigned(call, field, inst) : RISCV_ERROR_INVALID;
}

static int decode_shift_nonzero(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return field ? decode_shift(call, field, inst) : RISCV_ERROR_INVALID;
}

static int decode_c_lui(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    if (field == 0)
        return RISCV_ERROR_INVALID;
    return set_immediate(call, inst, sign_extend(field, C_LUI_BITS) & ((1 << LUI_BITS) - 1));
}

static int decode_rounding(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    return rounding_name(field) ? decode_unsigned(call, field, inst) : RISCV_ERROR_INVALID;
}

static int decode_vector_mask(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    inst->operands[call->operand] = riscv_reg_operand(field ? RISCV_REG_NoRegister : RISCV_REG_V0);
    return 0;
}

/* Compressed hints have decoders for the whole instruction. Each sets one operand; the others are
 * tied to it, or can only be x0 or 0, so the generated code fills them in. */

static int decode_gpr_nonzero(const riscv_hook_call *call, uint64_t field, riscv_inst *inst)
{
    riscv_reg reg = riscv_regclass_find(call->config, RISCV_REGCLASS_GPRNoX0, field, REGISTER_MASK);

    inst->operands[call->operand] = riscv_reg_operand(reg);
    return reg == RISCV_REG_NoRegister ? RISCV_ERROR_INVALID : 0;
}

/* Bit 12, then bits 6-2. */
static uint64_t compressed_immediate(uint64_t bits)
{
    return (bits >> 12 & 1) << 5 | (bits >> 2 & 31);
}

static riscv_hook_call at_last_operand(const riscv_hook_call *call)
{
    riscv_hook_call last = *call;

    last.operand = riscv_describe(call->inst->opcode).operand_count - 1;
    return last;
}

static int decode_addi_hint(const riscv_hook_call *call, uint64_t bits, riscv_inst *inst)
{
    return decode_gpr_nonzero(call, bits >> 7, inst);
}

static int decode_register_hint(const riscv_hook_call *call, uint64_t bits, riscv_inst *inst)
{
    riscv_hook_call last = at_last_operand(call);

    return decode_gpr_nonzero(&last, bits >> 2, inst);
}

static int decode_li_hint(const riscv_hook_call *call, uint64_t bits, riscv_inst *inst)
{
    riscv_hook_call last = at_last_operand(call);

    return set_immediate(&last, inst, sign_extend(compressed_immediate(bits), 6));
}

static int decode_lui_hint(const riscv_hook_call *call, uint64_t bits, riscv_inst *inst)
{
    riscv_hook_call last = at_last_operand(call);

    return decode_c_lui(&last, compressed_immediate(bits), inst);
}

static int decode_slli_hint(const riscv_hook_call *call, uint64_t bits, riscv_inst *inst)
{
    riscv_hook_call last = at_last_operand(call);

    return decode_shift_nonzero(&last, compressed_immediate(bits), inst);
}

/* An alias applies only to an immediate that its own syntax could give. */

static bool is_uimm5(const riscv_hook_call *call)
{
    return fits_unsigned(operand_of(call)->imm, 5);
}

static bool is_uimm20(const riscv_hook_call *call)
{
    return fits_unsigned(operand_of(call)->imm, LUI_BITS);
}

static bool is_simm12(const riscv_hook_call *call)
{
    return fits_signed(operand_of(call)->imm, 12);
}

static bool is_branch_offset(const riscv_hook_call *call)
{
    return fits_signed(operand_of(call)->imm, 13) && operand_of(call)->imm % 2 == 0;
}

static bool is_jump_offset(const riscv_hook_call *call)
{
    return fits_signed(operand_of(call)->imm, 21) && operand_of(call)->imm % 2 == 0;
}

static const riscv_hooks hooks = {
    .encode = {
        .getImmOpValue = encode_immediate,
        .getImmOpValueAsrN = encode_scaled,
        .getVMaskReg = encode_vector_mask,
    },
    .decode = {
        .decodeUImmOperand = decode_unsigned,
        .decodeSImmOperand = decode_signed,
        .decodeSImmOperandAndLslN = decode_scaled,
        .decodeUImmNonZeroOperand = decode_unsigned_nonzero,
        .decodeSImmNonZeroOperand = decode_signed_nonzero,
        .decodeUImmLog2XLenOperand = decode_shift,
        .decodeUImmLog2XLenNonZeroOperand = decode_shift_nonzero,
        .decodeCLUIImmOperand = decode_c_lui,
        .decodeFRMArg = decode_rounding,
        .decodeVMaskReg = decode_vector_mask,
        .decodeRVCInstrRdRs1ImmZero = decode_addi_hint,
        .decodeRVCInstrRdRs2 = decode_register_hint,
        .decodeRVCInstrRdRs1Rs2 = decode_register_hint,
        .decodeRVCInstrRdSImm6 = decode_li_hint,
        .decodeRVCInstrRdCLUIImm = decode_lui_hint,
        .decodeRVCInstrRdRs1UImmLog2XLenNonZero = decode_slli_hint,
    },
    .print = {
        .printBranchOperand = print_branch_offset,
        .printCSRSystemRegister = print_csr,
        .printFenceArg = print_fence_set,
        .printFRMArg = print_rounding,
        .printFRMArgLegacy = print_exact_rounding,
        .printVMaskReg = print_vector_mask,
        .printVTypeI = print_vector_type,
        .printZeroOffsetMemOp = print_base_register,
    },
    .alias = {
        .uimm5 = is_uimm5,
        .uimm20 = is_uimm20,
        .simm12 = is_simm12,
        .bare_simm13_lsb0 = is_branch_offset,
        .simm21_lsb0_jal = is_jump_offset,
    },
};

void riscv_configure(riscv_config *config)
{
    config->hooks = &hooks;
    config->alt_names = RISCV_ALTNAME_ABIRegAltName;
    if (riscv_has_feature(&config->features, RISCV_FEATURE_Feature64Bit))
        config->hw_mode = RISCV_HWMODE_RV64;
}
