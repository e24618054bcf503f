// ARGS: --gen-c-instrs
// As in LLVM, digits in the names of RegisterTuples are compared as numbers.
include "inputs/base.td"

def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
def Tuples128 : RegisterTuples<[lo, hi], [(add R0), (add R1)]>;
def Tuples64 : RegisterTuples<[lo, hi], [(add R2), (add R3)]>;
// OUT: TOY_REG_R15,
// OUT: TOY_REG_R2_R3,
// OUT: TOY_REG_R0_R1,
