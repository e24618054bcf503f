// A machine that leaves its operands to methods, as LLVM's do.
include "tdgen/Target.td"

def Offset : Operand<i8> { let DecoderMethod = "decodeSigned<8>"; }
def Flags : Operand<i8> { let PrintMethod = "printFlags"; }

class Op<bits<8> opcode, dag operands, string text> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = operands;
  let AsmString = !tolower(NAME)#text;
  let Size = 3;
  bits<8> a;
  bits<8> b;
  bits<24> Inst = {b, a, opcode};
}
class Memory;

def ADD : Op<1, (ins i8imm:$a, i8imm:$b), " $a, $b">;
def COPY2 : Op<2, (ins Offset:$a, Offset:$b), " $a, $b">, Memory;
def LOAD : Op<3, (ins Offset:$a, Flags:$b), " $a$b">, Memory;
def SPLIT : Op<4, (ins i8imm:$a, i8imm:$b), " ${a:hi}, $b">;
let DecoderMethod = "decodeWhole" in
def WHOLE : Op<5, (ins i8imm:$a, i8imm:$b), " $a, $b">;
let isPseudo = true in
def PSEUDO : Op<6, (ins Flags:$a, i8imm:$b), " $a, $b">;

def PlainInstrInfo : InstrInfo;
def Plain : Target { let InstructionSet = PlainInstrInfo; }
