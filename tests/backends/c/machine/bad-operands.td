// ARGS: --gen-c-instrs
include "inputs/base.td"

def mem : Operand<i32> { let MIOperandInfo = (ops GPR, i32imm); }

def A : Op<(ins), (ins)>; // ERROR @: OutOperandList must begin with 'outs'
def B : Op<(outs R1:$a), (ins)>; // ERROR @: R1 is not an Operand or a register class
def C : Op<(outs GPR), (ins)>; // ERROR @: the operand GPR has no name
def D : Op<(outs GPR:$a), (ins GPR:$a)>; // ERROR @: 'D' has two operands named '$a'
def E : Op<(outs), (ins (mem $a):$m)>; // ERROR @: '$m' names 1 parts, but 'mem' has 2
def F : Op<(outs GPR:$a), (ins (mem $a, $b):$m)>; // ERROR @: 'F' has two operands named '$a'
def G : Op<(outs), !dag(ins, !listsplat(GPR, 1001), !foreach(i, !range(1001), "r"#i))>; // ERROR @: more than 1000 operands
