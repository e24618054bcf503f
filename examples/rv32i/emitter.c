/* Emits code as a JIT does. Each call folds to shifts, ors and one store. */
#include "machine.h"
#include "rv32i_inline.h"

uint8_t *emit_sieve(uint8_t *code, const sieve_plan *plan)
{
    const sieve_plan p = *plan;
    rv32i_hw_reg count = rv32i_hw_reg_of(p.count), number = rv32i_hw_reg_of(p.number);
    rv32i_hw_reg multiple = rv32i_hw_reg_of(p.multiple), limit = rv32i_hw_reg_of(p.limit);
    rv32i_hw_reg flag = rv32i_hw_reg_of(p.flag), base = rv32i_hw_reg_of(p.base);

    code += rv32i_emit_LUI(code, base, p.page);
    code += rv32i_emit_ADDI(code, limit, base, p.limit_value);
    code += rv32i_emit_ADDI(code, count, RV32I_HW_X0, 0);
    code += rv32i_emit_ADDI(code, number, RV32I_HW_X0, 2);

    uint8_t *next_number = code;
    code += rv32i_emit_ADD(code, multiple, base, number);
    code += rv32i_emit_LBU(code, flag, multiple, 0);
    code += rv32i_emit_SLTIU(code, flag, flag, 1);
    uint8_t *skip = code; /* a branch forwards is emitted when its target is known */
    code += 4;
    code += rv32i_emit_ADD(code, count, count, flag);

    uint8_t *next_multiple = code;
    code += rv32i_emit_SB(code, flag, multiple, 0);
    code += rv32i_emit_ADD(code, multiple, multiple, number);
    code += rv32i_emit_BLTU(code, multiple, limit, next_multiple - code);

    rv32i_emit_BEQ(skip, flag, RV32I_HW_X0, code - skip);
    code += rv32i_emit_ADDI(code, number, number, 1);
    code += rv32i_emit_SLTI(code, flag, number, p.limit_value);
    code += rv32i_emit_BNE(code, flag, RV32I_HW_X0, next_number - code);
    code += rv32i_emit_OR(code, RV32I_HW_X10, count, RV32I_HW_X0);
    return code + rv32i_emit_ECALL(code);
}
