// A machine whose instructions have a parity bit. A rule speaks of one operand, and this bit
// depends on all the others, so the description names a hook for it: parity.c has the function.

include "tdgen/Target.td"
include "tdgen/Rules.td"

def simm8 : Operand<i8>, RuleSigned<8>;

def STEP : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins simm8:$distance);
  let AsmString = "step $distance";
  let PostEncoderMethod = "addParity";

  let Size = 2;
  bits<8> distance;
  bits<16> Inst; // Bit 15 is left to the hook.
  let Inst{14-8} = 3;
  let Inst{7-0} = distance;
}

def ParityInstrInfo : InstrInfo;
def Parity : Target { let InstructionSet = ParityInstrInfo; }
