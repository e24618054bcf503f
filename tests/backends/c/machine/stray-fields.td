// ARGS: --gen-c-encoder
include "inputs/base.td"

class Byte : Op<(outs GPR:$rd), (ins), "op", 1> { bits<8> Inst = 0; }

def A : Byte { bits<4> rdd; let Inst{3-0} = rdd; } // ERROR @: 'A' uses 'rdd', which is not one of its operands; did you mean 'rd'?
def B : Byte { bits<4> rdd; let Inst{3-0} = rdd; } // ERROR @: 'B' uses 'rdd'
def Sound : Byte { field bits<4> rdd; let Inst{3-0} = rdd; }
