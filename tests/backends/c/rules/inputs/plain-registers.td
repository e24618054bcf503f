// Operands that are given no rule must still keep to the registers that the CPU has.
include "base.td"

def ACC : Register<"acc">;
def ACC_old : Register<"acc"> { let HWEncoding = 10; }
def ACC_new : Register<"acc"> { let HWEncoding = 11; }
def : RuleRegisterForm<"_old", [IsNarrow]>;
def : RuleRegisterForm<"_new", [IsWide]>;
def : RuleRegistersNeed<["R[67]"], [IsWide]>;
def Sums : RegisterClass<"T", [i32], 32, (add R1, ACC)>;

def PUSH : Op1<0x01, GPR>;
def CLEAR : Op1<0x02, Sums>;
def NOTE : Written<(ins GPR:$a), " $a">;

//> same 0105 | PUSH %R5 | push r5
//> decode 0106 => error: invalid instruction
//> encode PUSH %R6 => error: register unknown or outside its class
//> check NOTE %R6 => error 0: register unknown or outside its class
//> same 020a | CLEAR %ACC_old | clear acc
//> encode CLEAR %ACC => 020a
//> cpu big
//> same 0106 | PUSH %R6 | push r6
//> check NOTE %R6 => ok
//> same 020b | CLEAR %ACC_new | clear acc
//> encode CLEAR %ACC => 020b
