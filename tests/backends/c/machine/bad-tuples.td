// ARGS: --gen-c-instrs
include "inputs/base.td"

def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;

def A : RegisterTuples<[lo], [(add R0)]>; // ERROR @: needs two registers or more
def B : RegisterTuples<[lo], [(add R0), (add R1)]>; // ERROR @: 1 SubRegIndices for 2 lists
def C : RegisterTuples<[lo, hi], [(add R0, R2), (add R1, R3)], ["p0"]>; // ERROR @: 1 RegAsmNames for 2 tuples
def D : RegisterTuples<[lo, hi], [(add R4), (add R5)]>;
def E : RegisterTuples<[lo, hi], [(add R4), (add R5)]>; // ERROR @: two registers named 'R4_R5'
