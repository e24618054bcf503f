#!/bin/sh
# Where the rules come from, and descriptions that have no bytes to give.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

cat >Plain.td <<'END'
include "tdgen/Target.td"
def Number : Operand<i8> { let PrintMethod = "printNumber"; }
def PUT : Instruction {
  bits<8> x;
  bits<16> Inst = {x, 0x55{7-0}};
  let OutOperandList = (outs);
  let InOperandList = (ins Number:$x);
  let AsmString = "put $x";
}
def NAME_OF_TARGET : Target;
END
cat >Rules.td <<'END'
include "tdgen/Rules.td"
def : RuleFor<RuleSigned<8>, methods = ["printNumber"]>;
END
echo 'put -2' >put.s

# A description of one's own gets no installed rules, whatever its name.
sed s/NAME_OF_TARGET/RISCV/ Plain.td >Own.td
run 1 tdgen asm Own.td put.s
contains stderr 'put.s:1:5: error: no rule or hook for the operand'
equal "$(tdgen asm Own.td put.s --hex --rules=Rules.td)" '55 fe'
equal "$(echo 55 fe | tdgen disasm Own.td --rules=Rules.td)" '    put -2'

# LLVM's Target.td is known by its classes for choosing instructions.
echo 'class SDNode;' | cat - Plain.td >Llvm.td
run 1 tdgen asm Llvm.td put.s
contains stderr "LLVM's target 'NAME_OF_TARGET' needs rules" 'only for AMDGPU, BPF'
equal "$(tdgen asm Llvm.td put.s --hex --rules=Rules.td)" '55 fe'

echo 'def A;' >Empty.td
run 1 tdgen asm Empty.td put.s
contains stderr "'Empty.td' has no def of class 'Target'"
run 1 tdgen disasm "$TOP_SRCDIR/td/pisa/Pisa.td" put.s
contains stderr 'has an encoding, so it has no bytes'
echo 'def : RuleMachine { let DataWordSize = 9; }' >>Rules.td
run 1 tdgen asm Own.td put.s --rules=Rules.td
contains stderr 'DataWordSize must be 1 to 8'
