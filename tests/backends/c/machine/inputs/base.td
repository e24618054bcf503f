// A target with sixteen registers, for the cases to add instructions to.
include "tdgen/Target.td"

def ToyInstrInfo : InstrInfo {
#ifdef BITS_FROM_THE_TOP
  let isLittleEndianEncoding = true;
#endif
}
def Toy : Target { let InstructionSet = ToyInstrInfo; }

foreach i = 0...15 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
def GPR : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 15)>;

class Op<dag outputs, dag inputs, string asm = "op", int size = 4> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = asm;
  let Size = size;
  let hasSideEffects = false;
}
