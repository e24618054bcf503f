#!/bin/sh
# `make mc` finds a target's root in a source tree, and builds its program though it has no rules.
. "$TOP_SRCDIR/tests/harness/lib.sh"

build() {
    sh "$TOP_SRCDIR/examples/mc/build" "$@"
}

# As with PowerPC and PPC.td, the root is not named after its folder.
mkdir -p 'a checkout/llvm/lib/Target/Acorn'
cat >'a checkout/llvm/lib/Target/Acorn/Nut.td' <<'EOF'
include "tdgen/Target.td"
def CRACK : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins i8imm:$force);
  let AsmString = "crack $force";
  let Size = 2;
  bits<8> force;
  bits<16> Inst;
  let Inst{15-8} = 0xc4;
  let Inst{7-0} = force;
}
def NutInstrInfo : InstrInfo;
def Nut : Target {
  let InstructionSet = NutInstrInfo;
}
EOF

run 0 build 'a checkout' Acorn
contains stderr 'Acorn has no rules'
equal "$(echo CRACK 9 | examples/mc-acorn encode)" 09c4
equal "$(echo CRACK 9 | examples/mc-acorn encode generic big-endian)" c409

run 0 build 'a checkout/llvm' Nut
equal "$(echo 09c4 | examples/mc-nut decode | examples/mc-nut print)" 'crack 9'

run 2 build 'a checkout' Oak
contains stderr "no target 'Oak'" 'which has: Nut'
run 2 build nowhere Nut
contains stderr "'nowhere' holds neither"
run 2 build '' ''
contains stderr 'make mc LLVM='
