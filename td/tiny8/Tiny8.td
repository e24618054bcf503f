// An 8-bit machine of our own, whose instructions take one, two or three bytes.
//
// The first byte is the opcode, with any registers in its low bits. An immediate, an offset or an
// address follows it, low byte first. sum.s is a program for it:
//
//   tdgen asm td/tiny8/Tiny8.td td/tiny8/sum.s -o sum.bin
//   tdgen disasm td/tiny8/Tiny8.td sum.bin

include "tdgen/Target.td"
include "tdgen/Rules.td"

// ---- Registers and operands ----

foreach i = 0...3 in
  def R#i : Register<"r"#i> { let HWEncoding = i; }
def Reg : RegisterClass<"Tiny8", [i8], 8, (sequence "R%u", 0, 3)>;

// -1 is another way to write 255.
def Byte : Operand<i8>, RuleNumber<8, wraps = true>;

def Word : RuleHex<16, digits = 4>;
def Address : Operand<i16>, RuleAs<Word>;

// A jump counts from its own first byte, and a call gives the address itself.
def Near : Operand<i8>, RuleBranch<RuleSigned<8>>;
def Far : Operand<i16>, RuleBranch<RuleSigned<16>>;
def Entry : Operand<i16>, RuleBranch<Word, absolute = true>;

// ---- Formats ----

class Tiny8Inst<string asm, dag outputs, dag inputs, int size> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = asm;
  let Size = size;
  bits<2> rd;
  bits<2> rs;
}

// An instruction's own def gives its `Opcode`. The bytes after that hold the operand called $x.
class OneByte<string asm, dag outputs, dag inputs> : Tiny8Inst<asm, outputs, inputs, 1> {
  bits<8> Opcode;
  bits<8> Inst = Opcode;
}

class TwoBytes<string asm, dag outputs, dag inputs> : Tiny8Inst<asm, outputs, inputs, 2> {
  bits<8> Opcode;
  bits<8> x;
  bits<16> Inst = {x, Opcode};
}

class ThreeBytes<string asm, dag outputs, dag inputs> : Tiny8Inst<asm, outputs, inputs, 3> {
  bits<8> Opcode;
  bits<16> x;
  bits<24> Inst = {x, Opcode};
}

// ---- Instructions ----

let Opcode = 0x00 in def HALT : OneByte<"halt", (outs), (ins)>;
let Opcode = 0x01, isReturn = true in def RET : OneByte<"ret", (outs), (ins)>;
let Opcode = 0x02, isCall = true in def CALL : ThreeBytes<"call $x", (outs), (ins Entry:$x)>;

let mayLoad = true in
def LD : ThreeBytes<"ld $rd, [$x]", (outs Reg:$rd), (ins Address:$x)> {
  let Opcode = {0b000001, rd};
}
let mayStore = true in
def ST : ThreeBytes<"st [$x], $rs", (outs), (ins Address:$x, Reg:$rs)> {
  let Opcode = {0b000010, rs};
}

// Both forms are written alike. The assembler takes the short one where that reaches.
multiclass Jump<bits<3> condition, string mnemonic> {
  let isBranch = true in {
    def _NEAR : TwoBytes<mnemonic#" $x", (outs), (ins Near:$x)> {
      let Opcode = {0b00010, condition};
    }
    def _FAR : ThreeBytes<mnemonic#" $x", (outs), (ins Far:$x)> {
      let Opcode = {0b00011, condition};
    }
  }
}

// All but the first test the zero or the carry that arithmetic leaves.
defm JMP : Jump<0, "jmp">;
defm JZ  : Jump<1, "jz">;
defm JNZ : Jump<2, "jnz">;
defm JC  : Jump<3, "jc">;
defm JNC : Jump<4, "jnc">;

def MOV : OneByte<"mov $rd, $rs", (outs Reg:$rd), (ins Reg:$rs)> {
  let Opcode = {0b1000, rd, rs};
}
def MOVI : TwoBytes<"mov $rd, $x", (outs Reg:$rd), (ins Byte:$x)> {
  let Opcode = {0b010000, rd};
}

// The first register is a source too.
multiclass Arithmetic<bits<3> operation, string mnemonic> {
  let Constraints = "$rd = $old" in {
    def "" : OneByte<mnemonic#" $rd, $rs", (outs Reg:$rd), (ins Reg:$old, Reg:$rs)> {
      let Opcode = {0b1, operation, rd, rs};
    }
    def I : TwoBytes<mnemonic#" $rd, $x", (outs Reg:$rd), (ins Reg:$old, Byte:$x)> {
      let Opcode = {0b010, operation, rd};
    }
  }
}

defm ADD : Arithmetic<1, "add">;
defm SUB : Arithmetic<2, "sub">;
defm AND : Arithmetic<3, "and">;
defm OR  : Arithmetic<4, "or">;
defm XOR : Arithmetic<5, "xor">;

def : InstAlias<"clr $rd", (XOR Reg:$rd, Reg:$rd)>;
def : InstAlias<"dec $rd", (SUBI Reg:$rd, 1)>;

def Tiny8InstrInfo : InstrInfo;
def Tiny8 : Target { let InstructionSet = Tiny8InstrInfo; }
