// A small textual instruction set in the style of Intel's PISA.
//
// It sets no Inst bits: its instructions are printed and never encoded. examples/pisa/ prints a
// kernel with it.

include "tdgen/Target.td"

include "Types.td"
include "Options.td"
include "Instructions.td"

def PisaInstrInfo : InstrInfo;

def Pisa : Target {
  let InstructionSet = PisaInstrInfo;
}
