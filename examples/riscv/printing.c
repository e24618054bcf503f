/* The operands that RISC-V writes as something other than a register or a number. */
#include "hooks.h"
#include "riscv_tables.h"

#include <string.h>

enum { ROUND_TO_NEAREST_EVEN = 0, ROUND_DYNAMIC = 7, MAX_FEATURE_NAME = 64 };

/* As an assembler takes it. A disassembler might add call->inst->address. */
void print_branch_offset(const riscv_hook_call *call, riscv_text *out)
{
    riscv_put_operand(call, out, call->operand);
}

/* `list` is a table's C++ text, such as "{RISCV::FeatureA, RISCV::FeatureB}". */
static bool has_features(const riscv_config *config, const char *list)
{
    while ((list = strstr(list, "::"))) {
        char name[MAX_FEATURE_NAME] = "";
        riscv_feature feature;

        list += strlen("::");
        size_t length = strcspn(list, " ,}");
        if (length < sizeof name)
            memcpy(name, list, length);
        if (!riscv_find_feature(name, &feature) || !riscv_has_feature(&config->features, feature))
            return false;
    }
    return true;
}

static bool names_csr(const riscv_config *config, const riscv_SysReg *csr)
{
    if (csr->isAltName || csr->isDeprecatedName)
        return false;
    if (csr->isRV32Only && riscv_has_feature(&config->features, RISCV_FEATURE_Feature64Bit))
        return false;
    return has_features(config, csr->FeaturesRequired);
}

/* Several rows may share a number: old names, and vendors' registers. */
void print_csr(const riscv_hook_call *call, riscv_text *out)
{
    int64_t number = operand_of(call)->imm;
    const riscv_SysReg *csr = riscv_lookupSysRegByEncoding((uint16_t)number);

    while (csr && !names_csr(call->config, csr))
        csr = riscv_lookupSysRegByEncoding_next(csr);
    if (csr && csr->Encoding == number)
        riscv_put_text(out, csr->Name);
    else
        riscv_put_int(out, number);
}

/* Input, output, reads and writes, from the highest bit down. */
void print_fence_set(const riscv_hook_call *call, riscv_text *out)
{
    static const char *const accesses[] = { "w", "r", "o", "i" };
    int64_t set = operand_of(call)->imm;

    if (set == 0)
        riscv_put_text(out, "0");
    for (int bit = 3; bit >= 0; bit--)
        if (set & (1 << bit))
            riscv_put_text(out, accesses[bit]);
}

const char *rounding_name(uint64_t mode)
{
    static const char *const names[] = { "rne", "rtz", "rdn", "rup", "rmm", NULL, NULL, "dyn" };

    return mode < sizeof names / sizeof *names ? names[mode] : NULL;
}

static void put_rounding(riscv_text *out, int64_t mode)
{
    const char *name = rounding_name((uint64_t)mode);

    riscv_put_text(out, ", ");
    if (name)
        riscv_put_text(out, name);
    else
        riscv_put_int(out, mode);
}

/* Leaving out the dynamic mode counts as an alias. */
void print_rounding(const riscv_hook_call *call, riscv_text *out)
{
    int64_t mode = operand_of(call)->imm;

    if (mode != ROUND_DYNAMIC || !(call->config->flags & RISCV_USE_ALIASES))
        put_rounding(out, mode);
}

/* For conversions that never round, where older assemblers take no mode. */
void print_exact_rounding(const riscv_hook_call *call, riscv_text *out)
{
    int64_t mode = operand_of(call)->imm;

    if (mode != ROUND_TO_NEAREST_EVEN)
        put_rounding(out, mode);
}

void print_vector_mask(const riscv_hook_call *call, riscv_text *out)
{
    if (operand_of(call)->reg != RISCV_REG_NoRegister)
        riscv_put_text(out, ", v0.t");
}

/* Bits 2-0 are the grouping, 5-3 the element width, 6 and 7 the policies for the tail and for
 * masked elements. A type with anything reserved in it prints as a number. */
void print_vector_type(const riscv_hook_call *call, riscv_text *out)
{
    static const char *const groups[8] = { "m1", "m2", "m4", "m8", NULL, "mf8", "mf4", "mf2" };
    static const char *const widths[8] = { "e8, ", "e16, ", "e32, ", "e64, " };
    uint64_t type = (uint64_t)operand_of(call)->imm;
    const char *group = groups[type & 7];
    const char *width = widths[type >> 3 & 7];

    if (!group || !width || type >> 8) {
        riscv_put_int(out, operand_of(call)->imm);
        return;
    }
    riscv_put_text(out, width);
    riscv_put_text(out, group);
    riscv_put_text(out, type >> 6 & 1 ? ", ta" : ", tu");
    riscv_put_text(out, type >> 7 & 1 ? ", ma" : ", mu");
}

void print_base_register(const riscv_hook_call *call, riscv_text *out)
{
    riscv_put_text(out, "(");
    riscv_put_reg(call->config, out, operand_of(call)->reg);
    riscv_put_text(out, ")");
}
