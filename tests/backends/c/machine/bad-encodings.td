// ARGS: --gen-c-encoder
include "inputs/base.td"

class Byte : Op<(outs GPR:$rd), (ins), "op", 1> { bits<8> Inst = 0; }

def B : Byte { let Inst{7} = ?; bits<8> SoftFail = 0x80; } // ERROR @: sets SoftFail{7}, but Inst{7} is neither 0 nor 1
def C : Byte { let Size = 1000; } // ERROR @: more than 256 bytes
def D : Op<(outs), (ins)> { bits<4096> Inst = 0; } // ERROR @: longer than 256 bytes
def E : Op<(outs), (ins)> { dag Inst = (operand "$rs", 32); } // ERROR @: uses 'rs', which is not one of its operands
