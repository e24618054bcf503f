/* An interpreter's loop. The compiler joins its switch to that of rv32i_identify(). */
#include "machine.h"
#include "rv32i_inline.h"

/* The operands of the instruction at `at`. */
#define RD(op) m->x[rv32i_get_##op##_rd(at).number]
#define RS1(op) m->x[rv32i_get_##op##_rs1(at).number]
#define RS2(op) m->x[rv32i_get_##op##_rs2(at).number]
#define IMM(op) ((uint32_t)rv32i_get_##op##_imm(at))

bool emulate(machine *m)
{
    for (uint32_t pc = m->pc, next;; pc = next) {
        const uint8_t *at = &m->memory[pc % MEMORY_SIZE];
        rv32i_opcode opcode;
        m->x[0] = 0;
        m->pc = pc;
        next = pc + 4;
        if (rv32i_identify(at, 4, &opcode) < 0)
            return false;

        /* clang-format off */
        switch (opcode) {
        case RV32I_OP_LUI: RD(LUI) = IMM(LUI) << 12; break;
        case RV32I_OP_AUIPC: RD(AUIPC) = pc + (IMM(AUIPC) << 12); break;
        case RV32I_OP_JAL: next = pc + IMM(JAL); RD(JAL) = pc + 4; break;
        case RV32I_OP_JALR: next = (RS1(JALR) + IMM(JALR)) & ~1U; RD(JALR) = pc + 4; break;
        case RV32I_OP_BEQ: if (RS1(BEQ) == RS2(BEQ)) next = pc + IMM(BEQ); break;
        case RV32I_OP_BNE: if (RS1(BNE) != RS2(BNE)) next = pc + IMM(BNE); break;
        case RV32I_OP_BLT: if (is_less(RS1(BLT), RS2(BLT))) next = pc + IMM(BLT); break;
        case RV32I_OP_BGE: if (!is_less(RS1(BGE), RS2(BGE))) next = pc + IMM(BGE); break;
        case RV32I_OP_BLTU: if (RS1(BLTU) < RS2(BLTU)) next = pc + IMM(BLTU); break;
        case RV32I_OP_BGEU: if (RS1(BGEU) >= RS2(BGEU)) next = pc + IMM(BGEU); break;
        case RV32I_OP_LB: RD(LB) = (uint32_t)(int8_t)load(m, RS1(LB) + IMM(LB), 1); break;
        case RV32I_OP_LH: RD(LH) = (uint32_t)(int16_t)load(m, RS1(LH) + IMM(LH), 2); break;
        case RV32I_OP_LW: RD(LW) = load(m, RS1(LW) + IMM(LW), 4); break;
        case RV32I_OP_LBU: RD(LBU) = load(m, RS1(LBU) + IMM(LBU), 1); break;
        case RV32I_OP_LHU: RD(LHU) = load(m, RS1(LHU) + IMM(LHU), 2); break;
        case RV32I_OP_SB: store(m, RS1(SB) + IMM(SB), 1, RS2(SB)); break;
        case RV32I_OP_SH: store(m, RS1(SH) + IMM(SH), 2, RS2(SH)); break;
        case RV32I_OP_SW: store(m, RS1(SW) + IMM(SW), 4, RS2(SW)); break;
        case RV32I_OP_ADDI: RD(ADDI) = RS1(ADDI) + IMM(ADDI); break;
        case RV32I_OP_SLTI: RD(SLTI) = is_less(RS1(SLTI), IMM(SLTI)); break;
        case RV32I_OP_SLTIU: RD(SLTIU) = RS1(SLTIU) < IMM(SLTIU); break;
        case RV32I_OP_XORI: RD(XORI) = RS1(XORI) ^ IMM(XORI); break;
        case RV32I_OP_ORI: RD(ORI) = RS1(ORI) | IMM(ORI); break;
        case RV32I_OP_ANDI: RD(ANDI) = RS1(ANDI) & IMM(ANDI); break;
        case RV32I_OP_SLLI: RD(SLLI) = RS1(SLLI) << IMM(SLLI); break;
        case RV32I_OP_SRLI: RD(SRLI) = RS1(SRLI) >> IMM(SRLI); break;
        case RV32I_OP_SRAI: RD(SRAI) = shift_signed(RS1(SRAI), IMM(SRAI)); break;
        case RV32I_OP_ADD: RD(ADD) = RS1(ADD) + RS2(ADD); break;
        case RV32I_OP_SUB: RD(SUB) = RS1(SUB) - RS2(SUB); break;
        case RV32I_OP_SLL: RD(SLL) = RS1(SLL) << RS2(SLL) % 32; break;
        case RV32I_OP_SLT: RD(SLT) = is_less(RS1(SLT), RS2(SLT)); break;
        case RV32I_OP_SLTU: RD(SLTU) = RS1(SLTU) < RS2(SLTU); break;
        case RV32I_OP_XOR: RD(XOR) = RS1(XOR) ^ RS2(XOR); break;
        case RV32I_OP_SRL: RD(SRL) = RS1(SRL) >> RS2(SRL) % 32; break;
        case RV32I_OP_SRA: RD(SRA) = shift_signed(RS1(SRA), RS2(SRA)); break;
        case RV32I_OP_OR: RD(OR) = RS1(OR) | RS2(OR); break;
        case RV32I_OP_AND: RD(AND) = RS1(AND) & RS2(AND); break;
        default: return opcode == RV32I_OP_ECALL;
        }
        /* clang-format on */
    }
}
