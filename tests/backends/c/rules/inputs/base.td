// What the test machines share. An instruction's first byte is its opcode.
include "tdgen/Target.td"
include "tdgen/Rules.td"

foreach i = 0...7 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
foreach i = 0...3 in
  def F#i : Register<"f"#i> { let HWEncoding = !add(32, i); }
def GPR : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, 7)>;
def FPR : RegisterClass<"T", [f32], 32, (sequence "F%u", 0, 3)>;

def FeatureWide : SubtargetFeature<"wide", "", "", "">;
def FeatureTiny : SubtargetFeature<"tiny", "", "", "">;
def IsWide : RuleFeatures<(all_of FeatureWide)>;
def IsNarrow : RuleFeatures<(not FeatureWide)>;
def IsTiny : RuleFeatures<(all_of FeatureTiny)>;
def : ProcessorModel<"big", NoSchedModel, [FeatureWide]>;

class Imm<RuleBase rule> : Operand<i32>, RuleAs<rule>;
class Reg<RegisterClass regClass, RuleBase rule> : RegisterOperand<regClass>, RuleAs<rule>;

// Has no bytes. Its mnemonic is its name.
class Written<dag operands, string text> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = operands;
  let AsmString = !tolower(NAME)#text;
}

class Op0<bits<8> opcode> : Written<(ins), ""> {
  let Size = 1;
  bits<8> Inst = opcode;
}

// The second byte is $a.
class Op1<bits<8> opcode, DAGOperand type, string text = " $a"> : Written<(ins type:$a), text> {
  let Size = 2;
  bits<8> a;
  bits<16> Inst = {a, opcode};
}

// And the third is $b.
class Op2<bits<8> opcode, DAGOperand first, DAGOperand second, string text = " $a, $b">
    : Written<(ins first:$a, second:$b), text> {
  let Size = 3;
  bits<8> a;
  bits<8> b;
  bits<24> Inst = {b, a, opcode};
}

def TInstrInfo : InstrInfo;
def T : Target { let InstructionSet = TInstrInfo; }
