// A big-endian machine with instructions of two and four bytes, none of which states its Size.
// Its immediates are written #5, though # starts a comment too.
include "tdgen/Target.td"
include "tdgen/Rules.td"

def : RuleMachine {
  let BigEndian = true;
  let Comments = ["#", "//"];
  let DataWordSize = 2;
  let AlignsByPowers = true;
}

def FeatureMul : SubtargetFeature<"mul", "HasMul", "true", "Multiplies">;
def HasMul : Predicate<"">, AssemblerPredicate<(all_of FeatureMul)>;
def : ProcessorModel<"small", NoSchedModel, []>;
def : ProcessorModel<"large", NoSchedModel, [FeatureMul]>;

foreach i = 0...3 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
def Reg : RegisterClass<"Duo", [i16], 16, (sequence "R%u", 0, 3)>;

def Imm8 : Operand<i16>, RuleUnsigned<8>;
def Imm16 : Operand<i16>, RuleUnsigned<16>;
def Near : Operand<i16>, RuleBranch<RuleSigned<5, scale = 2>>;
def Far : Operand<i16>, RuleBranch<RuleSigned<12, scale = 2>>;
def Mystery : Operand<i16> { let PrintMethod = "printMystery"; let DecoderMethod = "decodeMystery"; }

class Op<string asm, dag operands> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = operands;
  let AsmString = asm;
  bits<2> r;
  bits<16> x;
}

def NOP_LONG : Op<"nop", (ins)> { bits<32> Inst = 0x80000000; }
def NOP : Op<"nop", (ins)> { bits<16> Inst = 0x0100; }
def LI_LONG : Op<"li $r, #$x", (ins Reg:$r, Imm16:$x)> { bits<32> Inst = {0x90{7-0}, 0b000000, r, x}; }
def LI : Op<"li $r, #$x", (ins Reg:$r, Imm8:$x)> { bits<16> Inst = {0b000100, r, x{7-0}}; }
def B_LONG : Op<"b $x", (ins Far:$x)> { bits<32> Inst = {0xA0000{19-0}, x{11-0}}; }
def B : Op<"b $x", (ins Near:$x)> { bits<16> Inst = {0b00100000000, x{4-0}}; }
def ODD : Op<"odd $x", (ins Mystery:$x)> { bits<32> Inst = {0xB000{15-0}, x}; }
def MUL : Op<"mul $r", (ins Reg:$r)>, Requires<[HasMul]> { bits<16> Inst = {0b00110000000000, r}; }
def SET : Op<"$r = $x", (ins Reg:$r, Imm8:$x)> { bits<16> Inst = {0b010000, r, x{7-0}}; }

let isPseudo = true in def CALL : Op<"call $x", (ins Far:$x)>;

def : InstAlias<"clr $r", (LI Reg:$r, 0)>;
def Duo : Target;
