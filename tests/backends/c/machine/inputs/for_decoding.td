// A description written for a decoder: its instructions leave fields of their format unused.
include "base.td"

class Format<bits<4> op, dag inputs> : Op<(outs), inputs, "op", 1> {
  bits<4> x;
  bits<8> Inst = { op, x };
}
def BY_HOOK : Format<1, (ins i32imm:$imm)> { let DecoderMethod = "decodeByHook"; }
def PLAIN : Format<2, (ins)>;
