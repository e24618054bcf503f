// Registers, rows, ranges and the conditions on them.
include "base.td"

// ---- Registers ----

def PLAIN : Op1<0x01, Reg<FPR, RuleRegister<>>>;
//> same 0121 | PLAIN %F1 | plain f1
//> decode 0101 => error: invalid instruction
//> check PLAIN %R1 => error 0: register unknown or outside its class
//> check PLAIN 33 => error 0: wrong kind of operand
//> parse plain r1 => error 7: a cannot be 'r1'; it takes this CPU's registers of the class FPR

def BASED : Op1<0x02, Reg<FPR, RuleRegister<base = 33>>>;
//> same 0200 | BASED %F1 | based f1
//> same 0202 | BASED %F3 | based f3
//> decode 0203 => error: invalid instruction
//> check BASED %F0 => error 0: register unknown or outside its class
//> parse based f0 => error 7: a cannot be 'f0'; it takes this CPU's registers of the class FPR

def EITHER : Op1<0x03, Reg<GPR, RuleChoice<[RuleRange<0, 7, RuleRegister<>>,
                                            RuleRange<8, 9, RuleRegisterOf<FPR, 32>>,
                                            RuleRegisterRow<F3, 100>,
                                            RuleRange<128, 255, RuleSigned<>>]>>>;
//> same 0307 | EITHER %R7 | either r7
//> same 0309 | EITHER %F1 | either f1
//> same 0364 | EITHER %F3 | either f3
//> same 03ff | EITHER -1 | either -1
//> same 03bf | EITHER 63 | either 63
//> check EITHER %F2 => error 0: register unknown or outside its class
//> parse either 64 => error 8: a 64 is not in -64...63
//> decode 030a => error: invalid instruction

// A register is printed by the alternative that has it, not by the first that is for registers.
def BANKED : Op1<0x0F, Reg<GPR, RuleChoice<[RuleRange<0, 7, RuleRegister<>>,
                                            RuleRange<8, 11, RuleLabelled<"*", RuleRegisterOf<FPR>>>]>>>;
def WRITTEN : Written<(ins Reg<GPR, RuleChoice<[RuleRegister<>,
                                                RuleLabelled<"*", RuleRegisterOf<FPR>>]>>:$a), " $a">;
//> same 0f07 | BANKED %R7 | banked r7
//> same 0f09 | BANKED %F1 | banked *f1
//> print WRITTEN %R7 => written r7
//> print WRITTEN %F1 => written *f1

def MAYBE : Op1<0x04, Reg<GPR, RuleChoice<[RuleNoRegister<8>, RuleLabelled<" if ", RuleRegister<>>]>>,
                "$a">;
//> same 0408 | MAYBE %NoRegister | maybe
//> same 0400 | MAYBE %R0 | maybe if r0

// ---- Rows ----

def ROWS : Op1<0x10, Imm<RuleChoice<[RuleRow<1>, RuleRow<2, "two">, RuleRow<-1000, "cold", 3>]>>>;
//> same 1001 | ROWS 1 | rows 1
//> same 1002 | ROWS 2 | rows two
//> same 1003 | ROWS -1000 | rows cold
//> decode 1000 => error: invalid instruction
//> check ROWS 3 => error 0: immediate does not fit
//> print ROWS 3 => error: immediate does not fit
//> parse rows 2 => error 6: unexpected '2'

// Text goes to the name that takes the most of it, and an operand to the first that fits.
def NAMES : Op1<0x11, Imm<RuleChoice<[RuleNames<["l", ?, "le", "l.e"]>, RuleUnsigned<>]>>>;
//> same 1100 | NAMES 0 | names l
//> same 1101 | NAMES 1 | names 1
//> same 1102 | NAMES 2 | names le
//> same 1103 | NAMES 3 | names l.e
//> reprint names 2 => names le
//> parse names l e => error 9: unexpected 'e'

def FLAG : Op2<0x12, Imm<RuleFlag<".s">>, Imm<RuleOptional<" by(", RuleUnsigned<>, ")", 1>>, "$a$b">;
//> same 120001 | FLAG 0 1 | flag
//> same 120100 | FLAG 1 0 | flag.s by(0)
//> parse flag by(1) => FLAG 0 1
//> decode 120201 => error: invalid instruction

// The second range is cut to the field, and the third lies past it.
def RANGES : Op1<0x13, Imm<RuleChoice<[RuleRange<16, 31, RuleNumber<bias = 100>>,
                                       RuleRange<250, 300, RuleUnsigned<>>,
                                       RuleRange<301, 400, RuleNumber<bias = 1000>>]>>>;
//> same 131f | RANGES 115 | ranges 115
//> same 13ff | RANGES 5 | ranges 5
//> check RANGES 6 => error 0: immediate does not fit
//> check RANGES 1000 => error 0: immediate does not fit
//> decode 130f => error: invalid instruction
//> decode 1320 => error: invalid instruction

// ---- Directions ----

def WAYS : Op1<0x20, Imm<RuleChoice<[
  RuleAlias<RuleRow<1, "i">>,
  RuleRow<1, "one">,
  RuleAccepted<RuleRow<1, "uno">>,
  RuleAccepted<RuleRow<11, "eleven", 1>>,
  RuleShown<RuleRow<2, "reserved">>,
  RuleStored<RuleRow<3, "stored">>,
  RuleWritten<RuleRow<3, "written", 30>>]>>>;
//> same 2001 | WAYS 1 | ways i
//> parse ways one => WAYS 1
//> parse ways uno => WAYS 1
//> assemble ways eleven => 2001
//> disassemble 2002 => ways reserved
//> encode WAYS 2 => error: immediate does not fit
//> parse ways reserved => error 6: unexpected 'reserved'
//> same 2003 | WAYS 3 | ways written
//> parse ways stored => error 6: unexpected 'stored'
//> decode 201e => error: invalid instruction
//> set no-aliases
//> same 2001 | WAYS 1 | ways one
//> parse ways i => WAYS 1

// ---- Features ----

def SHIFT : Op1<0x21, Imm<RuleChoice<[RuleWhen<[IsWide, RuleFeatures<(not FeatureTiny)>],
                                               RuleNumber<max = 63>>,
                                      RuleNumber<max = 31>]>>>;
def MOVED : Op1<0x22, Imm<RuleChoice<[RuleWhen<[IsWide], RuleRow<0, "x", 1>>,
                                      RuleWhen<[IsNarrow], RuleRow<0, "y", 2>>]>>>;
//> cpu
//> same 211f | SHIFT 31 | shift 31
//> decode 2120 => error: invalid instruction
//> check SHIFT 32 => error 0: immediate does not fit
//> parse shift 32 => error 7: a 32 is not in 0...31
//> same 2202 | MOVED 0 | moved y
//> cpu big
//> same 213f | SHIFT 63 | shift 63
//> same 2201 | MOVED 0 | moved x
//> decode 2202 => error: invalid instruction
//> cpu big,+tiny
//> decode 2120 => error: invalid instruction

// ---- Instructions ----

def Varied : Operand<i32>;
def INSIDE : Op1<0x30, Varied>;
def OUTSIDE : Op1<0x31, Varied>;
def BESIDE : Op2<0x32, Varied, GPR>;
def : RuleFor<RuleChoice<[RuleIn<[INSIDE], RuleSigned<>>, RuleBeside<"b", RuleHex<>>,
                          RuleNumber<bias = 1>]>,
              operands = [Varied]>;
//> same 30ff | INSIDE -1 | inside -1
//> same 31ff | OUTSIDE 256 | outside 256
//> same 32ff00 | BESIDE 255 %R0 | beside 0xff, r0

// ---- Two operands that are stored alike ----

def SHADOWED : Op1<0x40, Imm<RuleChoice<[RuleRow<1000, "k", 5>, RuleUnsigned<>]>>>;
//> same 4005 | SHADOWED 1000 | shadowed k
//> encode SHADOWED 5 => error: the encoding stores another operand in the same way

def HIDDEN : Op1<0x41, Imm<RuleChoice<[RuleLabelled<"#", RuleRow<1, "one", 5>>,
                                       RuleRow<2, "two", 5>]>>>;
//> same 4105 | HIDDEN 1 | hidden #one
//> encode HIDDEN 2 => error: the encoding stores another operand in the same way

// ---- Two instructions that are written alike ----

// The one that leaves less unsaid is taken, though the other is for fewer CPUs.
def Lane : Imm<RuleOptional<" lane:", RuleUnsigned<>>>;
def COPY_A : Op2<0x50, GPR, Lane>, Requires<[IsWide]> { let AsmString = "copy $a$b"; }
def COPY_B : Op2<0x51, GPR, OperandWithDefaultOps<i8, (ops 0)>> { let AsmString = "copy $a"; }
//> parse copy r1 => COPY_B %R1 0
//> parse copy r1 lane:2 => COPY_A %R1 2
