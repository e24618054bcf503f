// ARGS: --gen-c-printer
include "inputs/toy.td"
def A : InstAlias<"x", (R0)>;                       // ERROR @: must start with an instruction
def B : InstAlias<"x", (ADD R0, R0)>;               // ERROR @: too few operands
def C : InstAlias<"x", (ADD R0, R0, 0, 0)>;         // ERROR @: too many operands
def D : InstAlias<"x", (ADD R0, R0, "a")>;          // ERROR @: only registers, numbers and named
def E : InstAlias<"x", (ADD Regs, R0, 0)>;          // ERROR @: needs a name for its operand 'Regs'
def F : InstAlias<"x $a", (ADD Regs:$d, R0, 0)>;    // ERROR @: names '$a', which is not an operand
def G : InstAlias<"x", ?>;                          // ERROR @: has no ResultInst
