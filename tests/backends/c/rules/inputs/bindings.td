// Which rule an operand gets, and what happens when it gets none.
include "base.td"

// ---- Precedence. Each rule writes where it came from, and each operand lacks one more origin. ----

class From<string origin> : RuleLabelled<origin#":", RuleUnsigned<>>;

class Far : Operand<i32>;
class Near : Far;
let PrintMethod = "printIt", DecoderMethod = "decodeIt<1, 2>" in {
  def Listed : Near, From<"own">;
  def Own : Near, From<"own">;
  def OfNear : Near;
  def OfFar : Far;
  def Printed : Operand<i32>;
}
def Exact : Operand<i32> { let DecoderMethod = "decodeIt<1, 2>"; }
def Inexact : Operand<i32> { let DecoderMethod = "decodeIt<3>"; }
def Encoded : Operand<i32> { let EncoderMethod = "encodeIt"; }

def : RuleFor<From<"any">, methods = ["decodeIt"]>;
def : RuleFor<From<"exact">, methods = ["decodeIt<1,2>"]>;
def : RuleFor<From<"encoder">, methods = ["encodeIt"]>;
def : RuleFor<From<"printer">, methods = ["printIt"]>;
def : RuleFor<From<"near">, classes = ["Near"]>;
def : RuleFor<From<"far">, classes = ["Far"]>;
def : RuleFor<From<"operand">, operands = [Listed]>;
def : RuleFor<From<"name">, names = ["b"]>;
def : RuleFor<From<"modifier">, modifiers = ["m"]>;
def : RuleMachine {
  let Immediates = From<"machine">;
  let Registers = RuleLabelled<"machine:", RuleRegister<>>;
}

def A : Op2<0x01, Listed, Listed, " $a, ${b:m}">;
def B : Op2<0x02, Own, Listed>;
def C : Op1<0x03, OfNear>;
def D : Op1<0x04, OfFar>;
def E : Op1<0x05, Printed>;
def F : Op1<0x06, Exact>;
def G : Op1<0x07, Inexact>;
def H : Op1<0x08, Encoded>;
def I : Op1<0x09, i8imm>;
def J : Op1<0x0a, GPR>;
//> same 010102 | A 1 2 | a operand:1, modifier:2
//> same 020102 | B 1 2 | b own:1, name:2
//> same 0301 | C 1 | c near:1
//> same 0401 | D 1 | d far:1
//> same 0501 | E 1 | e printer:1
//> same 0601 | F 1 | f exact:1
//> same 0701 | G 1 | g any:1
//> same 0801 | H 1 | h encoder:1
//> same 0901 | I 1 | i machine:1
//> same 0a01 | J %R1 | j machine:r1

// Where a rule does not apply, the next is tried.
def Shared : Far;
def K : Op1<0x10, Shared>;
def L : Op1<0x11, Shared>;
def : RuleFor<RuleIn<[K], From<"k">>, operands = [Shared]>;
//> same 1001 | K 1 | k k:1
//> same 1101 | L 1 | l far:1

// Text and bytes may come by different rules.
def Split : Operand<i32> {
  let PrintMethod = "printSplit";
  let DecoderMethod = "decodeSplit";
}
def : RuleFor<RuleNumber<radix = 16, signed = true>, methods = ["printSplit"]>;
def : RuleFor<RuleNumber<bias = -5>, methods = ["decodeSplit"]>;
def M : Op1<0x12, Split>;
//> same 1200 | M -5 | m -0x5

// ---- No rule: an error that names the operand, and never a guess or "invalid" ----

def NoText : Operand<i32> { let PrintMethod = "printNothing"; }
def NoCode : Operand<i32> { let DecoderMethod = "decodeNothing"; }
def Odd : Operand<i32>;
def : RuleFor<RuleUnknown, operands = [Odd]>;
def Target8 : Operand<i32> {
  let OperandType = "OPERAND_PCREL";
  let EncoderMethod = "encodeTarget";
}

def N : Op1<0x20, NoText>;
//> decode 2001 => N 1
//> print N 1 => error: no rule or hook for the operand $a (NoText, printNothing)
//> parse n 1 => error 3: no rule or hook for the operand $a (NoText, printNothing)

def O : Op1<0x21, NoCode>;
//> decode 2101 => error: no rule or hook for the operand $a (NoCode, decodeNothing)
//> encode O 1 => error: no rule or hook for the operand $a (NoCode, decodeNothing)
//> print O 1 => error: no rule or hook for the operand $a (NoCode, decodeNothing)
//> parse o 1 => error 3: no rule or hook for the operand $a (NoCode, decodeNothing)

def P : Op1<0x22, Odd>;
//> decode 2201 => error: no rule or hook for the operand $a (Odd)
//> encode P 1 => error: no rule or hook for the operand $a (Odd)
//> print P 1 => error: no rule or hook for the operand $a (Odd)
//> parse p 1 => error 3: no rule or hook for the operand $a (Odd)

def Q : Op1<0x23, i8imm, " ${a:other}">;
//> print Q 1 => error: no rule or hook for the operand $a (i8imm)

def R : Op1<0x24, Target8>;
//> target R 1 => error: no rule or hook for the operand $a (Target8, encodeTarget)
//> aim 0 R 1 => error: no rule or hook for the operand $a (Target8, encodeTarget)
//> decode 2401 => error: no rule or hook for the operand $a (Target8, encodeTarget)

// A rule that fits no code is as none.
def Unfit : Operand<i32>;
def : RuleFor<RuleRange<256, 300, RuleSigned<>>, operands = [Unfit]>;
def S : Op1<0x25, Unfit>;
//> decode 2501 => error: no rule or hook for the operand $a (Unfit)

// A hook goes before a rule.
//> set hooks
//> disassemble 0901 => i hook:101
//> encode I 101 => 0901
//> cpu

// A configuration that is not strict takes what it can as plain.
//> set lax
//> print N 1 => n 1
//> encode O 1 => 2101
//> same 2201 | P 1 | p 1
//> decode 2101 => error: missing hook decode.decodeNothing
