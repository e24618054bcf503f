include "tdgen/Target.td"

def Toy : Target;
def R0 : Register<"r0">;
def Regs : RegisterClass<"", [i32], 32, (add R0)>;
def Address : Operand<i32> { let MIOperandInfo = (ops Regs:$base, i32imm:$offset); }

class Op<dag outputs, dag inputs> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  bit Slow = false;
}
class Memory;
class Bare;
class Unused;
def ADD : Op<(outs Regs:$data), (ins Regs:$new, Regs:$at)> { let Slow = true; }
def LOAD : Op<(outs Regs:$data), (ins Address:$at)>, Memory { let Slow = true; }
def NOP : Op<(outs), (ins)>, Bare;
def STORE : Op<(outs), (ins Address:$at, Regs:$data, i32imm:$policy)>, Memory;
def TRAP : Op<(outs), (ins)>;
