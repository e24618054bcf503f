// Groups: bits of one operand, several operands, and the text between them.
include "base.td"

// ---- Bits ----

def FIELDS : Op1<0x01, Imm<RuleGroup<(ops "<", RuleBits<7, 5, RuleSigned<>>, RuleText<":">,
                                          RuleMask<0b1001, RuleNames<["a", "b", "c"]>>, ">")>>>;
//> same 01e8 | FIELDS 232 | fields <-1:c>
//> same 0161 | FIELDS 97 | fields <3:b>
//> decode 0109 => error: invalid instruction
//> parse fields <4:a> => error 9: a 4 is not in -4...3

// No part accounts for bit 1.
//> decode 0102 => error: invalid instruction
//> check FIELDS 2 => error 0: immediate does not fit
//> print FIELDS 2 => error: immediate does not fit
//> check FIELDS 256 => error 0: immediate does not fit

def ALONE : Op1<0x02, Imm<RuleBits<5, 4, RuleUnsigned<>>>>;
//> same 0230 | ALONE 48 | alone 3
//> decode 0231 => error: invalid instruction

// With only texts around it, a choice goes on past a group that leaves bits out.
def LOW : Op1<0x06, Imm<RuleLabelled<"x(", RuleChoice<[RuleBits<1, 0, RuleNames<["a", "b"]>>,
                                                       RuleUnsigned<>]>, ")">>>;
//> same 0601 | LOW 1 | low x(b)
//> same 0681 | LOW 129 | low x(129)

defvar Flags = (ops RuleBit<0, "r">, RuleBit<1, "w">, RuleBit<2, "x">);
def ORDERED : Op1<0x03, Imm<RuleGroup<Flags, RuleText<"+">>>, " ($a)">;
//> same 0300 | ORDERED 0 | ordered ()
//> same 0305 | ORDERED 5 | ordered (r+x)
//> same 0306 | ORDERED 6 | ordered (w+x)
//> parse ordered (x+r) => error 11: expected ')'
//> parse ordered (r+) => error 12: unexpected ')'

def UNORDERED : Op1<0x04, Imm<RuleGroup<Flags, RuleText<"+">, anyOrder = true, needsText = true>>>;
//> same 0407 | UNORDERED 7 | unordered r+w+x
//> parse unordered x + r => UNORDERED 5
//> parse unordered r+r => error 13: unexpected 'r'
//> parse unordered => error 10: the instruction is incomplete
//> print UNORDERED 0 => error: immediate does not fit

// A part that does not apply is left out, and its bits must be 0.
def SOME : Op1<0x05, Imm<RuleGroup<(ops RuleBit<0, " a">, RuleWhen<[IsWide], RuleBit<1, " b">>,
                                        RuleBeside<"b", RuleBit<2, " c">>)>>, "$a">;
//> same 0501 | SOME 1 | some a
//> decode 0503 => error: invalid instruction
//> parse some a b => error 8: unexpected 'b'
//> cpu big
//> same 0503 | SOME 3 | some a b
//> decode 0504 => error: invalid instruction

// ---- Operands of several parts ----

def Offset : Imm<RuleSigned<>>;
def Apart : Operand<i32>, RuleGroup<(ops RulePart<1>, "(", RulePart<0>, ")")> {
  let MIOperandInfo = (ops GPR:$base, Offset:$offset);
}
def APART : Written<(ins (Apart $base, $offset):$a), " $a"> {
  let Size = 3;
  bits<8> base;
  bits<8> offset;
  bits<24> Inst = {offset, base, 0b00010000};
}
//> same 1002f8 | APART %R2 -8 | apart -8(r2)
//> check APART %R2 128 => error 1: immediate does not fit

def Packed : Operand<i32>, RuleGroup<(ops "[", RulePart<0, mask = 0xE0>, ", ",
                                          RulePart<1, RuleSigned<5, 2>, mask = 0x1F>, "]")> {
  let MIOperandInfo = (ops GPR, i32imm);
}
def PACKED : Op1<0x11, Packed>;
//> same 115f | PACKED %R2 -2 | packed [r2, -2]
//> check PACKED %R2 32 => error 1: immediate does not fit
//> check PACKED %F0 0 => error 0: register unknown or outside its class
//> parse packed [r2, 32] => error 13: a 32 is not in -32...30

// An address that is written alone has R0 for its base.
def Direct : Operand<i32>,
             RuleGroup<(ops RulePart<0, RuleChoice<[RuleRegisterRow<R0, 0, named = false>,
                                                    RuleLabelled<"", RuleRegister<>, ":">]>, 0xE0>,
                            RulePart<1, RuleUnsigned<>, 0x1F>)> {
  let MIOperandInfo = (ops GPR, i32imm);
}
def DIRECT : Op1<0x12, Direct>;
//> same 1205 | DIRECT %R0 5 | direct 5
//> same 1225 | DIRECT %R1 5 | direct r1:5

// A part, too, must come back from its code.
def Step : Imm<RuleChoice<[RuleRow<64, "line", 3>, RuleUnsigned<>]>>;
def Stride : Operand<i32>,
             RuleGroup<(ops RulePart<0, mask = 0xE0>, ":", RulePart<1, mask = 0x1F>)> {
  let MIOperandInfo = (ops GPR, Step);
}
def STRIDE : Op1<0x14, Stride>;
//> same 1423 | STRIDE %R1 64 | stride r1:line
//> check STRIDE %R1 3 => error 0: the encoding stores another operand in the same way

// An operand with neither bits nor text is what its rule says, if that is one row.
def IMPLIED : Written<(ins Reg<GPR, RuleRegisterRow<R7, 0>>:$a, Imm<RuleRow<9>>:$b), ""> {
  let Size = 1;
  bits<8> Inst = 0x13;
}
//> same 13 | IMPLIED %R7 9 | implied

// ---- Rules that speak of other operands ----

def Modifier : Imm<RuleChoice<[RuleGroup<(ops RuleRow<0, "">, RulePart<1>)>,
                               RuleGroup<(ops RuleRow<1, "|">, RuleOperand<"b">, "|")>]>>;
def MODIFIED : Op2<0x20, Modifier, GPR, " $a">;
//> same 200003 | MODIFIED 0 %R3 | modified r3
//> same 200103 | MODIFIED 1 %R3 | modified |r3|

// RulePart<0> is the operand as it would be without the rule.
def Marked : Imm<RuleSigned<>>;
def : RuleFor<RuleLabelled<"#", RulePart<0>>, operands = [Marked]>;
def MARKED : Op1<0x21, Marked>;
//> same 21ff | MARKED -1 | marked #-1

def Sized : Imm<RuleChoice<[RuleGroup<(ops RuleGiven<1, 0, "a">, RuleUnsigned<>)>,
                            RuleGroup<(ops RuleGiven<1, 1, index = -1>, RuleUnsigned<scale = 4>)>]>>;
def SIZED : Op2<0x22, Imm<RuleNames<["byte", "word"]>>, Sized>;
//> same 220003 | SIZED 0 3 | sized byte, 3
//> same 220103 | SIZED 1 12 | sized word, 12
//> check SIZED 1 3 => error 1: immediate does not fit

// The same, by an operand that comes later, and by a register's encoding.
def EARLY : Op2<0x23, Imm<RuleChoice<[RuleGroup<(ops RuleGiven<1, 0, "b">, RuleUnsigned<>)>,
                                      RuleGroup<(ops RuleGiven<1, 1, "b">, RuleSigned<>)>]>>, GPR>;
//> same 23ff02 | EARLY 255 %R2 | early 255, r2
//> same 23ff03 | EARLY -1 %R3 | early -1, r3
//> parse early -1, r2 => error 7: a -1 does not fit

// Where the operand of this name is odd, a code stands for 4 * code + 1.
class ScaledBy<string name> : Imm<RuleChoice<[
  RuleStored<RuleGroup<(ops RuleGiven<1, 0, name>, RuleUnsigned<>)>>,
  RuleStored<RuleGroup<(ops RuleGiven<1, 1, name>, RuleNumber<scale = 4, bias = 1>)>>,
  RuleWritten<RuleChoice<[RuleUnsigned<>, RuleNumber<scale = 4, bias = 1>]>>]>>;

// The operand that it looks at depends in turn on one that comes later still.
def CHAIN : Written<(ins ScaledBy<"b">:$a, ScaledBy<"c">:$b, GPR:$c), " $a, $b, $c"> {
  let Size = 4;
  bits<8> a;
  bits<8> b;
  bits<8> c;
  bits<32> Inst = {c, b, a, 0b00100100};
}
//> same 24030202 | CHAIN 3 2 %R2 | chain 3, 2, r2
//> same 24030203 | CHAIN 13 9 %R3 | chain 13, 9, r3

// A rule may look at its own operand, once it has given that.
def OddIsSigned : RuleChoice<[RuleGroup<(ops RuleSigned<8>, RuleGiven<1, 1>)>, RuleUnsigned<8>]>;
def OWN : Op1<0x27, Imm<RuleLiteral<OddIsSigned, 1, marker = 0xff>>>;
//> decode 27ff80 => OWN 128
//> decode 27ff81 => OWN -127

//> random 4000
