// All that it takes to describe a machine: include this file and define one Target.
//
// Classes, fields and the order of template arguments follow LLVM 22, so a description reads the
// same on either library. What serves only a compiler (selection patterns, scheduling, calling
// conventions) is left out.

#ifndef TDGEN_TARGET_TD
#define TDGEN_TARGET_TD

include "tdgen/Tables.td"
include "tdgen/Target/Features.td"
include "tdgen/Target/ValueTypes.td"
include "tdgen/Target/Registers.td"
include "tdgen/Target/Operands.td"
include "tdgen/Target/Instructions.td"

// What holds for the instruction set as a whole.
class InstrInfo {
  bit isLittleEndianEncoding = false; // Inst{0} is the most significant bit, as on PowerPC.
}

// One assembly syntax. --asmwriternum chooses among a target's writers.
class AsmWriter {
  string AsmWriterClassName = "InstPrinter";
  int PassSubtarget = 0;
  int Variant = 0; // Which arm of each {a|b} in an AsmString it prints.
}
def DefaultAsmWriter : AsmWriter;

// The machine. The def's name, in lower case, is the default prefix of the generated C.
class Target {
  InstrInfo InstructionSet;
  list<AsmWriter> AssemblyWriters = [DefaultAsmWriter];
}

#endif
