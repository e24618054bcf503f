// RV32I, the base integer instructions of RISC-V, without FENCE and EBREAK.

include "tdgen/Target.td"
include "tdgen/Rules.td"

foreach i = 0...31 in
  def X#i : Register<"x"#i> { let HWEncoding = i; }
def GPR : RegisterClass<"RV32I", [i32], 32, (sequence "X%u", 0, 31)>;

def Signed12 : Operand<i32>, RuleSigned<12>;
def Shift : Operand<i32>, RuleUnsigned<5>;
def Upper : Operand<i32>, RuleUnsigned<20>;
def Near : Operand<i32>, RuleBranch<RuleSigned<13>>;
def Far : Operand<i32>, RuleBranch<RuleSigned<21>>;

// ---- Formats ----

class Format<dag outputs, dag inputs, string operands> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = !tolower(NAME)#operands;
  let Size = 4;
  bits<32> Inst;
  bits<5> rd;
  bits<5> rs1;
  bits<5> rs2;
}

class OnRegisters<bits<7> funct7, bits<3> funct3>
    : Format<(outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2), " $rd, $rs1, $rs2"> {
  let Inst = {funct7, rs2, rs1, funct3, rd, 0b0110011};
}

class ByShift<bits<7> funct7, bits<3> funct3>
    : Format<(outs GPR:$rd), (ins GPR:$rs1, Shift:$imm), " $rd, $rs1, $imm"> {
  bits<5> imm;
  let Inst = {funct7, imm, rs1, funct3, rd, 0b0010011};
}

class OnImmediate<bits<3> funct3, bits<7> opcode = 0b0010011, string text = " $rd, $rs1, $imm">
    : Format<(outs GPR:$rd), (ins GPR:$rs1, Signed12:$imm), text> {
  bits<12> imm;
  let Inst = {imm, rs1, funct3, rd, opcode};
}

class Load<bits<3> funct3> : OnImmediate<funct3, 0b0000011, " $rd, ${imm}(${rs1})">;

class Store<bits<3> funct3>
    : Format<(outs), (ins GPR:$rs2, GPR:$rs1, Signed12:$imm), " $rs2, ${imm}(${rs1})"> {
  bits<12> imm;
  let Inst = {imm{11-5}, rs2, rs1, funct3, imm{4-0}, 0b0100011};
}

class Branch<bits<3> funct3>
    : Format<(outs), (ins GPR:$rs1, GPR:$rs2, Near:$imm), " $rs1, $rs2, $imm"> {
  bits<13> imm;
  let Inst = {imm{12}, imm{10-5}, rs2, rs1, funct3, imm{4-1}, imm{11}, 0b1100011};
}

class OnUpper<bits<7> opcode> : Format<(outs GPR:$rd), (ins Upper:$imm), " $rd, $imm"> {
  bits<20> imm;
  let Inst = {imm, rd, opcode};
}

// ---- Instructions ----

def LUI : OnUpper<0b0110111>;
def AUIPC : OnUpper<0b0010111>;

def JAL : Format<(outs GPR:$rd), (ins Far:$imm), " $rd, $imm"> {
  bits<21> imm;
  let Inst = {imm{20}, imm{10-1}, imm{11}, imm{19-12}, rd, 0b1101111};
}
def JALR : OnImmediate<0, 0b1100111, " $rd, ${imm}(${rs1})">;

def BEQ : Branch<0>;
def BNE : Branch<1>;
def BLT : Branch<4>;
def BGE : Branch<5>;
def BLTU : Branch<6>;
def BGEU : Branch<7>;

def LB : Load<0>;
def LH : Load<1>;
def LW : Load<2>;
def LBU : Load<4>;
def LHU : Load<5>;
def SB : Store<0>;
def SH : Store<1>;
def SW : Store<2>;

def ADDI : OnImmediate<0>;
def SLTI : OnImmediate<2>;
def SLTIU : OnImmediate<3>;
def XORI : OnImmediate<4>;
def ORI : OnImmediate<6>;
def ANDI : OnImmediate<7>;
def SLLI : ByShift<0x00, 1>;
def SRLI : ByShift<0x00, 5>;
def SRAI : ByShift<0x20, 5>;

def ADD : OnRegisters<0x00, 0>;
def SUB : OnRegisters<0x20, 0>;
def SLL : OnRegisters<0x00, 1>;
def SLT : OnRegisters<0x00, 2>;
def SLTU : OnRegisters<0x00, 3>;
def XOR : OnRegisters<0x00, 4>;
def SRL : OnRegisters<0x00, 5>;
def SRA : OnRegisters<0x20, 5>;
def OR : OnRegisters<0x00, 6>;
def AND : OnRegisters<0x00, 7>;

def ECALL : Format<(outs), (ins), ""> { let Inst = 0x73; }

def RV32IInstrInfo : InstrInfo;
def RV32I : Target { let InstructionSet = RV32IInstrInfo; }
