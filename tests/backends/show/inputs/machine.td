include "tdgen/Target.td"

foreach i = 0...3 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
def GPR : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 3)>;
def imm8 : Operand<i32>;
def target : Operand<i32> { let EncoderMethod = "encodeTarget"; }

class Op<bits<4> opcode, string mnemonic> : Instruction {
  bits<2> rd;
  bits<8> imm;
  bits<16> Inst;
  let Inst{15-12} = opcode;
  let Inst{11-8} = imm{7-4};
  let Inst{7-6} = rd;
  let Inst{3-0} = imm{3-0};
  let Size = 2;
  let OutOperandList = (outs GPR:$rd);
  let InOperandList = (ins imm8:$imm);
  let AsmString = mnemonic # "\t$rd, $imm";
}

def ToyInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInfo; }
