// Operands that an encoding holds in part, as constants, or not at all.
include "base.td"

def SP : Register<"sp"> { let HWEncoding = 2; }
def ALSO_R3 : Register<"r3"> { let HWEncoding = 3; }
def FRAME : Register<"the frame pointer">;
def Named : RegisterClass<"Toy", [i32], 32, (add FRAME, GPR, SP, ALSO_R3)>;
def Link : RegisterClass<"Toy", [i32], 32, (add R15)>;
foreach i = 0...3 in
  def U#i : Register<"u"#i>;
def Unnumbered : RegisterClass<"Toy", [i32], 32, (sequence "U%u", 0, 3)>;
class PointerLikeRegClass;
def pointer : PointerLikeRegClass;

def made : Operand<i32> { let DecoderMethod = "makeFive"; }
def tripled : Operand<i32> { let DecoderMethod = "triple"; }
def usually_two : OperandWithDefaultOps<i32, (ops (i32 2))>;
def either : RegisterOperand<GPR> { let OperandType = "OPERAND_SOURCE"; }
def condition : PredicateOperand<i32, (ops i32imm, i32imm), (ops (i32 1), zero_reg)> {
  let PrintMethod = "printCondition";
  let DecoderMethod = "decodeCondition";
}
def pair : Operand<i32> {
  let MIOperandInfo = (ops GPR:$base, i32imm:$offset);
  let DecoderMethod = "decodePair";
}
def relative : Operand<i32> {
  let OperandType = "OPERAND_PCREL";
  let MIOperandInfo = (ops i32imm:$offset, GPR:$index);
}
def FAR : Op<(outs), (ins relative:$to, i32imm:$hint)>;

// Each has one byte, whose low half is $x.
class Byte<bits<4> op, dag inputs, string asm = "op $x"> : Op<(outs), inputs, asm, 1> {
  bits<4> x;
  bits<8> Inst = { op, x };
}
def SIX : Byte<0, (ins GPR:$x)> { let x = 6; }
def ZERO : Byte<0, (ins GPR:$x)> { let x = 0; }
def NINE : Byte<0, (ins i32imm:$x)> { let x = 9; }
def TWELVE : Byte<0, (ins tripled:$x)> { let x = 4; }
def ODD : Byte<1, (ins i32imm:$x)> { let x{0} = 1; }
def LOW : Byte<2, (ins GPR:$x)> { let Inst{3} = 0; }
def NAMED : Byte<3, (ins Named:$x)>;
def UNNUMBERED : Byte<4, (ins Unnumbered:$x)>;
def EITHER : Byte<5, (ins either:$x)>;
def POINTER : Byte<6, (ins pointer:$x)>;
def MADE : Byte<7, (ins GPR:$x, made:$n, Link:$link), "op $x, $n, $link"> {
  bits<0> n;
  bits<0> link;
}
def LOST : Byte<8, (ins GPR:$x, i32imm:$n, i32imm:$quiet), "op $x, ${n:wide}">;
def LOST_REG : Byte<9, (ins GPR:$x, GPR:$y), "op $x{|, $y}">;
def USUAL : Byte<10, (ins GPR:$x, usually_two:$n), "op $x, $n">;
def PAIR : Byte<11, (ins pair:$x)>;
def MANY : Byte<12, (ins GPR:$x, variable_ops)>;
def WHEN : Byte<13, (ins condition:$x)>;
def NUMBER : Op<(outs), (ins i32imm:$n), "op $n", 0> { bits<8> Inst = 0xF0; }
