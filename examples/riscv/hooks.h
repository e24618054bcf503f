/* Operand hooks for LLVM's RISC-V description: RV64GC with V, Zba, Zbb and Zbs. */
#ifndef RISCV_HOOKS_H
#define RISCV_HOOKS_H

#include "riscv_printer.h"

/* Completes a configuration whose features are set. */
void riscv_configure(riscv_config *config);

/* The print hooks, from printing.c. */
void print_branch_offset(const riscv_hook_call *call, riscv_text *out);
void print_csr(const riscv_hook_call *call, riscv_text *out);
void print_fence_set(const riscv_hook_call *call, riscv_text *out);
void print_rounding(const riscv_hook_call *call, riscv_text *out);
void print_exact_rounding(const riscv_hook_call *call, riscv_text *out);
void print_vector_mask(const riscv_hook_call *call, riscv_text *out);
void print_vector_type(const riscv_hook_call *call, riscv_text *out);
void print_base_register(const riscv_hook_call *call, riscv_text *out);

/* The name of a rounding mode, or NULL if it is reserved. */
const char *rounding_name(uint64_t mode);

static inline const riscv_operand *operand_of(const riscv_hook_call *call)
{
    return &call->inst->operands[call->operand];
}

#endif
