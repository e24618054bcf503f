// ARGS: --gen-c-instrs
include "inputs/base.td"

def mem : Operand<i32> { let MIOperandInfo = (ops GPR, i32imm); }
class Tied<string text> : Op<(outs GPR:$dst, GPR:$top), (ins GPR:$src, GPR:$by, mem:$at)> {
  let Constraints = text;
}

def A : Tied<"$dst == $src">; // ERROR @: is neither '$a = $b' nor '@earlyclobber $a'
def B : Tied<"$dst = $srcc">; // ERROR @: '$srcc', which is not one of its operands; did you mean 'src'?
def C : Tied<"$dst = $top">; // ERROR @: both are outputs
def D : Tied<"$src = $by">; // ERROR @: both are inputs
def E : Tied<"$dst = $src, $dst = $by">; // ERROR @: '$dst' is tied twice
def F : Tied<"$dst = $at">; // ERROR @: they have 1 and 2 parts
def G : Tied<"@earlyclobber $none">; // ERROR @: '$none', which is not one of its operands
def Sound : Tied<"@earlyclobber $top, $src = $dst">;
