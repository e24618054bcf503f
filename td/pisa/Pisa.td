// A small textual instruction set in the style of Intel's PISA.
//
// It sets no Inst bits: its instructions are printed and parsed, and never encoded.
// examples/pisa/ prints a kernel with it.

include "tdgen/Target.td"
include "tdgen/Rules.td"

include "Types.td"
include "Options.td"
include "Instructions.td"

// A semicolon ends an instruction, so it starts no comment.
def : RuleMachine {
  let Comments = ["//"];
}

def PisaInstrInfo : InstrInfo;

def Pisa : Target {
  let InstructionSet = PisaInstrInfo;
}
