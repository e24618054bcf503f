#!/bin/sh
# Parts of LLVM, Clang and MLIR need no flags.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need_shared
tree=$TDGEN_SHARED/corpus/llvm-21

run 0 tdgen show "$tree/llvm/lib/Target/AMDGPU/BUFInstructions.td" --own --fields=Mnemonic
contains stderr 'AMDGPU/AMDGPU.td with'
lacks stderr 'also reached'
contains stdout 'def BUFFER_LOAD_DWORD_OFFEN {'
lacks stdout 'def FLAT_LOAD_DWORD {'

run 0 tdgen eval 1 "$tree/llvm/lib/Target/AMDGPU/AMDGPUInstructions.td"
contains stderr 'also reached from' 'R600.td'
run 0 tdgen show "$tree/mlir/include/mlir/Dialect/Arith/IR/ArithOps.td" Arith_AddIOp
