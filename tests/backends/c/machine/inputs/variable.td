// Encodings written as dags, whose length follows from their parts.
include "base.td"

def mem : Operand<i32> { let MIOperandInfo = (ops GPR:$base, i32imm:$offset); }

def LOAD : Op<(outs GPR:$rd), (ins mem:$src), "load", 0> {
  dag Inst = (ascend (descend (operand "$rd", 4), (operand "$src.base", 4), 0b00000001),
                     (slice "$src.offset", 31, 16), (slice "$src.offset", 0, 15));
}
def NEGATED : Op<(outs), (ins i32imm:$imm), "negated", 0> {
  dag Inst = (ascend 0b0, (ascend 0b1, 0b000000),
                     (operand "$imm", 8, (encoder "negate"), (decoder "unnegate")));
}
// Its first two bytes are those of a LOAD, but it fixes more bits.
def LOAD_ZERO : Op<(outs), (ins), "zero", 0> { dag Inst = (descend 0b11111111, 0b00000001); }
