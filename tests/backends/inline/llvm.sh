#!/bin/sh
# The inline code of LLVM's targets agrees with the general encoder and decoder.
. "$TOP_SRCDIR/tests/backends/inline/inputs/lib.sh"

unset CLANG_TIDY
llvm_agrees RISCV generic-rv64,+m,+a,+d,+c,+v,+zba,+zbb little
contains stderr "'Insn48' gets no inline code, since its operand '\$value' has no rule"
contains t_inline.h t_emit_C_LUI t_emit_VADD_VV t_emit_CSRRW t_emit_FENCE
llvm_agrees LoongArch la464 little
lacks stderr 'no inline code'
llvm_agrees BPF v4 big
contains t_inline.h t_emit_LD_imm64 t_emit_STD
