// In each set, $a has one type and one field, and the instructions differ in just one other way.
include "base.td"

def Plain : Imm<RuleUnsigned<>>;
def Hex : Imm<RuleHex<>>;
def Signed : Imm<RuleSigned<>>;

// ---- What the next operand is ----

def Pair : Imm<RuleGroup<(ops RuleUnsigned<>, ":", RulePart<1>)>>;
def A1 : Op2<0x01, Pair, Plain, " $a">;
def A2 : Op2<0x02, Pair, Hex, " $a">;
def A3 : Op2<0x03, Pair, Signed, " $a">;
//> same 01010f | A1 1 15 | a1 1:15
//> same 02010f | A2 1 15 | a2 1:0xf
//> same 0301ff | A3 1 -1 | a3 1:-1

// Its name has a rule.
def : RuleFor<RuleLabelled<"#", RuleUnsigned<>>, names = ["c"]>;
def A4 : Written<(ins Pair:$a, Plain:$c), " $a"> {
  let Size = 3;
  bits<8> a;
  bits<8> c;
  bits<24> Inst = {c, a, 0b00000100};
}
//> same 04010f | A4 1 15 | a4 1:#15

// Its field is narrower.
def A5 : Written<(ins Pair:$a, Plain:$b), " $a"> {
  let Size = 3;
  bits<8> a;
  bits<4> b;
  bits<24> Inst = {0b0000, b, a, 0b00000101};
}
//> assemble a1 1:16 => 010110
//> assemble a5 1:15 => 05010f
//> parse a5 1:16 => error 6: b 16 is not in 0...15

// ---- Whether there is a $b, and where ----

def Maybe : Imm<RuleChoice<[RuleBeside<"b", RuleGroup<(ops RuleUnsigned<>, ":", RuleOperand<"b">)>>,
                            RuleHex<>]>>;
def B1 : Op1<0x11, Maybe>;
def B2 : Op2<0x12, Maybe, Plain, " $a">;
def B3 : Op2<0x13, Maybe, Plain, " $a"> { let InOperandList = (ins Plain:$b, Maybe:$a); }
//> same 1101 | B1 1 | b1 0x1
//> same 120102 | B2 1 2 | b2 1:2
//> same 130102 | B3 2 1 | b3 1:2

// ---- Which lists have the instruction. Only those in the first are asked about the second. ----

def Listed : Operand<i32>;
def C1 : Op1<0x21, Listed>;
def C2 : Op1<0x22, Listed>;
def C3 : Op1<0x23, Listed>;
def C4 : Op1<0x24, Listed>;
def : RuleFor<RuleIn<[C2, C3], RuleChoice<[RuleGroup<(ops RuleIn<[C3, C4], RuleText<"!">>,
                                                          RuleHex<>)>]>>,
              operands = [Listed]>;
//> same 2101 | C1 1 | c1 1
//> same 2201 | C2 1 | c2 0x1
//> same 2301 | C3 1 | c3 !0x1
//> same 2401 | C4 1 | c4 1

// ---- Its size ----

def After : Imm<RuleBranch<RuleSigned<>, fromEnd = true>>;
def D1 : Op1<0x31, After>;
def D2 : Op2<0x32, After, Plain>;
//> target D1 1 => 0x1003 by operand 0
//> target D2 1 0 => 0x1004 by operand 0

// ---- RuleUnknown for an operand does not reach the search for another's rule ----

def Twice : Operand<i32>;
def : RuleFor<RuleUnknown, operands = [Twice]>;
def : RuleFor<RuleGroup<(ops RuleUnsigned<>, ":", RulePart<1>)>, operands = [Twice]>;
def E1 : Op2<0x41, Twice, Hex, " $a">;
//> same 41010f | E1 1 15 | e1 1:0xf

// ---- Texts ----

// They end alike, but $b is another operand. An escaped dollar leaves the braces to the variants.
def G1 : Op2<0x51, Plain, Plain, " $b, $a">;
def G2 : Op2<0x52, Plain, Plain, " $b, $a"> { let InOperandList = (ins Plain:$b, Plain:$a); }
def G3 : Op1<0x53, Plain, " \\${x|y} $a">;
//> same 510102 | G1 1 2 | g1 2, 1
//> same 520102 | G2 2 1 | g2 2, 1
//> same 5301 | G3 1 | g3 $x 1
