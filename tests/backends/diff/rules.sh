#!/bin/sh
# diff --instrs compares the rules that operands come to have.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >m.td <<'EOF'
include "tdgen/Target.td"
def M : Target;
def imm : Operand<i8> { let DecoderMethod = "decodeImm"; }
def ADD : Instruction {
  bits<4> n;
  bits<8> Inst = { 0b1010, n };
  let Size = 1;
  let InOperandList = (ins imm:$n);
  let AsmString = "add $n";
}
EOF
rules() {
    printf 'include "tdgen/Rules.td"\ndef : RuleFor<%s>;\n' "$2" >"$1"
}
rules signed.td 'RuleSigned<4>, operands = [imm]'
rules by-method.td 'RuleNumber<signed = true>, methods = ["decodeImm"]'
rules unsigned.td 'RuleUnsigned<4>, operands = [imm]'
rules wide.td 'RuleUnsigned<5>, operands = [imm]'

run 0 tdgen diff --instrs --rules=signed.td m.td m.td
run 0 tdgen diff --instrs --old-rules=signed.td --new-rules=by-method.td m.td m.td
run 1 tdgen diff --instrs --rules=signed.td --new-rules=unsigned.td --all m.td m.td
contains stdout rules.n.code rules.n.text 'signed 4 bits, -8...7' 'unsigned 4 bits, 0...15'
run 0 tdgen diff --instrs --rules=signed.td --new-rules=unsigned.td --ignore-field=rules m.td m.td
run 1 tdgen diff --instrs --new-rules=signed.td m.td m.td
run 2 tdgen diff --instrs --rules=wide.td m.td m.td
contains stderr 'this number has 5 bits, but its field has 4'
run 2 tdgen diff --instrs --rules=auto m.td m.td
contains stderr "no rules are installed for the target 'M'"

need git
git init -q .
git add m.td signed.td
git -c user.name=test -c user.email=test@example.invalid commit -qm first
cp unsigned.td signed.td
run 1 tdgen diff --instrs --git HEAD --rules=signed.td m.td
contains stdout rules.n.code
run 2 tdgen diff --instrs --git HEAD --rules=signed.td
contains stderr 'a file of rules needs the file that it is for'
