/* Instructions: opcodes, operands and properties. */
#ifndef BACKENDS_TARGET_INSTRS_H
#define BACKENDS_TARGET_INSTRS_H

#include "backends/target/features.h"
#include "backends/target/operands.h"

/* Each flag with the field that sets it, in the order of their bits. New ones go at the end. */
#define TARGET_FLAGS(X)                                                                            \
    X(PSEUDO, isPseudo)                                                                            \
    X(CODEGEN_ONLY, isCodeGenOnly)                                                                 \
    X(ASM_PARSER_ONLY, isAsmParserOnly)                                                            \
    X(BRANCH, isBranch)                                                                            \
    X(INDIRECT_BRANCH, isIndirectBranch)                                                           \
    X(CALL, isCall)                                                                                \
    X(RETURN, isReturn)                                                                            \
    X(BARRIER, isBarrier)                                                                          \
    X(TERMINATOR, isTerminator)                                                                    \
    X(DELAY_SLOT, hasDelaySlot)                                                                    \
    X(TRAP, isTrap)                                                                                \
    X(LOAD, mayLoad)                                                                               \
    X(STORE, mayStore)                                                                             \
    X(SIDE_EFFECTS, hasSideEffects)                                                                \
    X(FP_EXCEPTION, mayRaiseFPException)                                                           \
    X(COMPARE, isCompare)                                                                          \
    X(MOVE_IMM, isMoveImm)                                                                         \
    X(MOVE_REG, isMoveReg)                                                                         \
    X(SELECT, isSelect)                                                                            \
    X(COMMUTABLE, isCommutable)                                                                    \
    X(CONVERGENT, isConvergent)                                                                    \
    X(VARIADIC_WRITTEN, variadicOpsAreDefs)

#define TARGET_FLAG_ENTRY(name, field) TARGET_FLAG_##name,
typedef enum target_flag { TARGET_FLAGS(TARGET_FLAG_ENTRY) TARGET_FLAG_COUNT } target_flag;
#undef TARGET_FLAG_ENTRY

typedef struct target_instr {
    const td_record *record;
    size_t opcode;
    const char *name;
    const char *asm_string; /* as written */
    const target_operands *operands;
    const target_condition *condition;
    const td_record *encoding_infos; /* what selects its encoding by hardware mode, or NULL */
    const char *asm_variant_name;    /* the only parser that reads it, or "" */
    size_t size;                     /* in bytes: its Size, else what its Inst needs, else 0 */
    uint32_t flags;                  /* as stated; bit n is target_flag n */
    uint64_t ts_flags;
    target_register_list uses, defs; /* implicit; equal lists have the same `items` */
    bool is_generic;                 /* in the namespace TargetOpcode */
} target_instr;

typedef struct target_instrs {
    /* By opcode, as LLVM orders them: generic ones, then pseudos by name, then the rest by name. */
    const target_instr *items;
    size_t count;
    td_record_span records; /* in the same order */
    size_t max_operands;
} target_instrs;

/* Reads the features and registers too. */
const target_instrs *target_instrs_of(target_model *model);

/* NULL for any other record, and for NULL. Needs target_instrs_of() to have succeeded. */
const target_instr *target_find_instr(const target_model *model, const td_record *record);

/* By opcode: the stated flags, with the load, store and side-effect flags that instructions leave
 * to their patterns. Needs target_instrs_of() to have succeeded. */
NEVER_NULL const uint32_t *target_infer_flags(target_model *model);

static inline bool target_instr_is(const target_instr *instr, target_flag flag)
{
    return instr->flags >> flag & 1;
}

#endif
