// Aliases that give an operand's parts as a dag, or a register for each hardware mode.
include "tdgen/Target.td"
def Toy : Target;

class RegisterByHwMode<RegisterClassLike regs, list<HwMode> modes, list<Register> registers>
    : HwModeSelect<modes, !size(registers)>, RegisterOperand<regs> {
  list<Register> Objects = registers;
}

foreach i = 0...3 in {
  def W#i : Register<"w"#i>;
  def X#i : Register<"x"#i>;
}
def Words : RegisterClass<"Toy", [i32], 32, (sequence "W%u", 0, 3)>;
def Longs : RegisterClass<"Toy", [i64], 64, (sequence "X%u", 0, 3)>;
def Wide : HwMode<[]>;
def Other : HwMode<[]>;
def Pointers : RegClassByHwMode<[DefaultMode, Wide], [Words, Longs]>;
def Null : RegisterByHwMode<Pointers, [DefaultMode, Wide], [W0, X0]>;
def WideOnly : RegisterByHwMode<Pointers, [Wide], [X3]>;
def Address : Operand<i32> { let MIOperandInfo = (ops Words:$base, i32imm:$offset); }

class Op<string asm, dag inputs> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = inputs;
  let AsmString = asm;
}
def LOAD : Op<"load $d, $at, $hint", (ins Words:$d, Address:$at, i32imm:$hint)>;
def COPY : Op<"copy $d, $s", (ins Pointers:$d, Pointers:$s)>;

def : InstAlias<"pop $d", (LOAD Words:$d, (Address W3, 4), 0)>;
def : InstAlias<"next $d, $n", (LOAD Words:$d, (Address Words:$d, i32imm:$n), 1)>;
def : InstAlias<"flat $d, $p", (LOAD Words:$d, Words:$p, 0, 2)>;
def : InstAlias<"clear $d", (COPY Pointers:$d, Null)>;
def : InstAlias<"top $d", (COPY Pointers:$d, WideOnly)>;
