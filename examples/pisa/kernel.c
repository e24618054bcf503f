/* Prints a kernel in td/pisa's instruction set: y[i] = a * x[i] + y[i] for each i below n.
 * It is given n in %w0, a in %w1, x in %d0 and y in %d1. */
#define PISA_IMPLEMENTATION
#include "pisa_printer.h"
#include "pisa_tables.h"

#include <stdio.h>
#include <stdlib.h>

static _Noreturn void fail(const char *reason, const char *subject)
{
    fprintf(stderr, "pisa-kernel: %s: %s\n", subject, reason);
    exit(EXIT_FAILURE);
}

static pisa_operand choose(pisa_Options option, const char *text)
{
    const pisa_Choice *choice = pisa_choiceByText(option, text);

    if (!choice)
        fail("no such choice", text);
    return pisa_imm_operand(choice->Value);
}

static void emit(pisa_inst inst)
{
    pisa_config config;
    char text[128];

    pisa_init_config(&config, "");
    inst.operand_count = pisa_describe(inst.opcode).operand_count;
    int length = pisa_print(&config, &inst, text, sizeof text);
    if (length < 0)
        fail(pisa_error_text(length), pisa_opcode_name(inst.opcode));
    puts(text);
}

#define EMIT(name, ...) emit((pisa_inst){ .opcode = PISA_OP_##name, .operands = { __VA_ARGS__ } })
#define REG(name) pisa_reg_operand(PISA_REG_##name)
#define IMM(value) pisa_imm_operand(value)
#define CHOOSE(option, text) choose(PISA_Options_##option, text)

int main(void)
{
    const pisa_operand global = CHOOSE(Space, "global");

    EMIT(MOV_id, REG(W2), REG(GROUPID_X));
    EMIT(MOV_id, REG(W3), REG(LOCALSIZE_X));
    EMIT(SMUL_i32_rr, REG(W2), REG(W2), REG(W3));
    EMIT(MOV_id, REG(W3), REG(LOCALID_X));
    EMIT(IADD_i32_rr, REG(W2), REG(W2), REG(W3));
    EMIT(UCMP_i32_rr, REG(P0), REG(W2), REG(W0), CHOOSE(Condition, "ge"));
    EMIT(RETURN_IF, REG(P0));

    EMIT(ZEXT_i64_i32, REG(D2), REG(W2));
    EMIT(SHL_i64_ri, REG(D2), REG(D2), IMM(2));
    EMIT(IADD_i64_rr, REG(D0), REG(D0), REG(D2));
    EMIT(IADD_i64_rr, REG(D1), REG(D1), REG(D2));

    EMIT(LD_i32, REG(W4), REG(D0), IMM(0), global, CHOOSE(LoadCache, "L1s.L2uc.L3c"));
    EMIT(LD_i32, REG(W5), REG(D1), IMM(0), global, CHOOSE(LoadCache, ""));
    EMIT(FMAD_f32, REG(W5), REG(W1), REG(W4), REG(W5), CHOOSE(Rounding, "re"), IMM(PISA_Flags_FTZ));
    EMIT(ST_i32, REG(D1), IMM(0), REG(W5), global, CHOOSE(StoreCache, "L1wb.L2wb.L3wb"));
    emit((pisa_inst){ .opcode = PISA_OP_RETURN });
    return EXIT_SUCCESS;
}
