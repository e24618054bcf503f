/* How a buffer instruction's operands become fields and text, and the table of all the hooks. */
#include "hooks.h"

#include "amdgpu_decoder.h"

#include <string.h>

/* A register's HWEncoding is its number, and a bit for each file of vector registers. */
enum { NUMBER_MASK = 0xff, VGPR_BIT = 0x100, AGPR_BIT = 0x200 };

/* In a cache policy, the bit that makes an atomic return the old value. */
enum { RETURN_BIT = 1 };

generation generation_of(const amdgpu_config *config)
{
    static const amdgpu_feature marks[] = {
        [GFX7] = AMDGPU_FEATURE_FeatureCIInsts,     [GFX8] = AMDGPU_FEATURE_FeatureGFX8Insts,
        [GFX9] = AMDGPU_FEATURE_FeatureGFX9Insts,   [GFX10] = AMDGPU_FEATURE_FeatureGFX10Insts,
        [GFX11] = AMDGPU_FEATURE_FeatureGFX11Insts, [GFX12] = AMDGPU_FEATURE_FeatureGFX12Insts,
    };
    generation gpu = GFX12;

    while (gpu > GFX6 && !has(config, marks[gpu]))
        gpu--;
    return gpu;
}

static const amdgpu_operand_desc *desc_of(const amdgpu_hook_call *call)
{
    static const amdgpu_operand_desc variadic = { .name = "", .type = "" };
    amdgpu_desc desc = amdgpu_describe(call->inst->opcode);

    return call->operand < desc.operand_count ? &desc.operands[call->operand] : &variadic;
}

/* The one kind of operand in a buffer instruction that may be a register or a constant. */
static bool is_scalar_source(const amdgpu_hook_call *call)
{
    return strcmp(desc_of(call)->type, "SCSrc_b32") == 0;
}

/* Its RETURN_BIT is always set, and is encoded as part of the opcode. */
static bool is_returning_policy(const amdgpu_hook_call *call)
{
    return strcmp(desc_of(call)->type, "CPol_GLC_WithDefault") == 0;
}

/* A field for data has a bit that says "any vector register", and above it one for "an AGPR". */
static int encode_register(const amdgpu_hook_call *call, uint64_t *value)
{
    if (operand_of(call)->kind != AMDGPU_OPERAND_REG)
        return AMDGPU_ERROR_OPERAND_KIND;
    *value = amdgpu_reg_encoding(numbered_register(call->config, operand_of(call)->reg));
    if (*value & AGPR_BIT)
        *value |= VGPR_BIT;
    return 0;
}

static int encode_operand(const amdgpu_hook_call *call, uint64_t *value)
{
    const amdgpu_operand *operand = operand_of(call);

    if (operand->kind == AMDGPU_OPERAND_REG)
        return encode_register(call, value);
    if (is_scalar_source(call))
        return constant_number(call->config, operand->imm, value) ? 0 : AMDGPU_ERROR_IMMEDIATE;
    /* The constants of other instructions have other widths, and may be literals. */
    if (desc_of(call)->regclass != AMDGPU_REGCLASS_NoClass)
        return AMDGPU_ERROR_OPERAND_KIND;
    if (is_returning_policy(call))
        *value &= ~(uint64_t)RETURN_BIT;
    return 0;
}

static int set_register(const amdgpu_hook_call *call, amdgpu_inst *inst, amdgpu_reg reg)
{
    inst->operands[call->operand] = amdgpu_reg_operand(reg);
    return reg == AMDGPU_REG_NoRegister ? AMDGPU_ERROR_INVALID : 0;
}

static int decode_data(const amdgpu_hook_call *call, uint64_t field, amdgpu_inst *inst)
{
    uint64_t encoding = (field & NUMBER_MASK) | (field & AGPR_BIT ? AGPR_BIT : VGPR_BIT);

    return set_register(call, inst,
                        amdgpu_regclass_find(call->config, desc_of(call)->regclass, encoding,
                                             NUMBER_MASK | VGPR_BIT | AGPR_BIT));
}

static int decode_scalar(const amdgpu_hook_call *call, uint64_t field, amdgpu_inst *inst)
{
    return set_register(call, inst, scalar_register(call->config, desc_of(call)->regclass, field));
}

/* Four aligned registers, so the low bits count for nothing. LLVM also decodes null here, though
 * the class lacks it and its assembler refuses it. */
static int decode_descriptor(const amdgpu_hook_call *call, uint64_t field, amdgpu_inst *inst)
{
    amdgpu_reg null = numbered_register(call->config, AMDGPU_REG_SGPR_NULL);

    if (field == amdgpu_reg_encoding(null))
        return set_register(call, inst, null);
    return decode_scalar(call, field & ~UINT64_C(3), inst);
}

static int decode_scalar_source(const amdgpu_hook_call *call, uint64_t field, amdgpu_inst *inst)
{
    int64_t value;

    if (!is_scalar_source(call))
        return AMDGPU_ERROR_OPERAND_KIND;
    if (!constant_value(call->config, field, &value))
        return decode_scalar(call, field, inst);
    inst->operands[call->operand] = amdgpu_imm_operand(value);
    return 0;
}

static int decode_operand(const amdgpu_hook_call *call, uint64_t field, amdgpu_inst *inst)
{
    amdgpu_regclass regclass = desc_of(call)->regclass;

    if (regclass == AMDGPU_REGCLASS_SReg_32)
        return decode_scalar(call, field, inst);
    if (regclass == AMDGPU_REGCLASS_SReg_128_XNULL)
        return decode_descriptor(call, field, inst);
    if (is_returning_policy(call))
        inst->operands[call->operand].imm |= RETURN_BIT;
    return inst->operands[call->operand].kind == AMDGPU_OPERAND_NONE ? AMDGPU_ERROR_INVALID : 0;
}

/* The assembly string has the format before soffset, where it once went; now it goes after. */
static void print_nothing(const amdgpu_hook_call *call, amdgpu_text *out)
{
    (void)call;
    (void)out;
}

static void print_operand(const amdgpu_hook_call *call, amdgpu_text *out)
{
    const amdgpu_operand *operand = operand_of(call);

    if (operand->kind == AMDGPU_OPERAND_REG)
        amdgpu_put_reg(call->config, out, operand->reg);
    else if (is_scalar_source(call))
        put_constant(call->config, out, operand->imm);
    else
        amdgpu_put_int(out, operand->imm);

    if (strcmp(desc_of(call)->name, "soffset") == 0) {
        int format = amdgpu_find_operand(call->inst->opcode, "format");
        if (format >= 0)
            put_format(call->config, out, call->inst->operands[format].imm);
    }
}

static const amdgpu_hooks hooks = {
    .encode_operand = encode_operand,
    .decode_operand = decode_operand,
    .print_operand = print_operand,
    .map_register = listed_register,
    .encode = { .getAVOperandEncoding = encode_register },
    .decode = { .decodeAVLdSt = decode_data, .decodeSrcRegOrImm9 = decode_scalar_source },
    .print = { .printOffset = print_offset,
               .printCPol = print_cache_policy,
               .printFORMAT = print_nothing },
};

/* A generation's own encodings come before those that it inherits. Within these lists, the
 * features of the GPU decide. */
static void choose_namespaces(amdgpu_config *config)
{
    static const amdgpu_namespace gfx6[] = { AMDGPU_NAMESPACE_GFX6, AMDGPU_NAMESPACE_GFX7,
                                             AMDGPU_NAMESPACE_GFX6GFX7 };
    static const amdgpu_namespace gfx8[] = { AMDGPU_NAMESPACE_GFX80_UNPACKED,
                                             AMDGPU_NAMESPACE_GFX90A, AMDGPU_NAMESPACE_GFX8,
                                             AMDGPU_NAMESPACE_GFX9 };
    static const amdgpu_namespace later[] = { AMDGPU_NAMESPACE_GFX10, AMDGPU_NAMESPACE_GFX11,
                                              AMDGPU_NAMESPACE_GFX12 };
    generation gpu = generation_of(config);

    if (gpu >= GFX10) {
        config->namespaces = &later[gpu - GFX10];
        config->namespace_count = 1;
    } else {
        config->namespaces = gpu >= GFX8 ? gfx8 : gfx6;
        config->namespace_count = gpu >= GFX8 ? COUNT(gfx8) : COUNT(gfx6);
    }
}

void amdgpu_configure(amdgpu_config *config)
{
    config->hooks = &hooks;
    choose_namespaces(config);
}
