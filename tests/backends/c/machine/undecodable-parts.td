// ARGS: --gen-c-decoder
include "inputs/base.td"

def mem : Operand<i32> { let MIOperandInfo = (ops GPR, i32imm); let EncoderMethod = "pack"; }

def LOAD : Op<(outs), (ins mem:$at), "load", 1> { // ERROR @: so 'mem' needs a DecoderMethod
  bits<8> at;
  bits<8> Inst = at;
}
