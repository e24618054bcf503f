// Inst{0} is the most significant bit.
#define BITS_FROM_THE_TOP
include "base.td"

def MOVE : Op<(outs GPR:$rd), (ins i32imm:$imm), "move", 2> {
  bits<16> Inst;
  bits<4> rd;
  bits<8> imm;
  let Inst{0-3} = 0b1000;
  let Inst{4-7} = rd;
  let Inst{8-15} = imm;
}
