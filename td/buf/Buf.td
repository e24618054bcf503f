// The buffer instructions (MUBUF and MTBUF) of AMD's gfx11 GPUs.
//
// Real opcodes and registers bear the names that LLVM gives them, with operands in the same order,
// so llvm-mc can check this description.

include "tdgen/Target.td"
include "tdgen/Rules.td"

include "Registers.td"
include "Operands.td"
include "Pseudos.td"
include "Encodings.td"
include "Instructions.td"

def gfx1100 : ProcessorModel<"gfx1100", NoSchedModel, []>;

def BufInstrInfo : InstrInfo;

def Buf : Target {
  let InstructionSet = BufInstrInfo;
}
