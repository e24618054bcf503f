#!/bin/sh
# --rules reads a file after the root, which is an input like any other.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cp "$HERE/inputs/unruled.td" root.td
mkdir 'my rules'
printf 'include "tdgen/Rules.td"\ninclude "more.td"\n' >'my rules/rules.td'
echo 'def : RuleFor<RuleSigned<8>, operands = [Offset]>;' >'my rules/more.td'

run 0 tdgen --gen-c=with --rules='my rules/rules.td' -I 'my rules' -d deps root.td
contains deps 'my\ rules/rules.td' 'my\ rules/more.td' tdgen/Rules/Kinds.td
run 0 tdgen --gen-c=without root.td
! cmp -s with/plain_instrs.h without/plain_instrs.h || fail 'the rules changed nothing'

# It is found on the include path too, and no output may replace it.
run 0 tdgen --gen-c=searched --rules=rules.td -I 'my rules' root.td
cmp with/plain_instrs.h searched/plain_instrs.h
cp 'my rules/rules.td' kept
tdgen --gen-c-parser --rules=rules.td -I 'my rules' -o 'my rules/rules.td' root.td && fail 'it wrote over an input'
same 'my rules/rules.td' <kept

run 1 tdgen --gen-c=failed --rules=absent.td root.td
contains stderr absent.td
echo 'def : RuleFor<RuleSigned<7>, operands = [Offset]>;' >'my rules/more.td'
run 1 tdgen --gen-c=failed --rules=rules.td -I 'my rules' root.td
contains stderr 'more.td:1:15: error: this number has 7 bits' "note: in the rule for '\$a' of 'COPY2'"

run 1 tdgen --gen-c=failed --rules=auto root.td
contains stderr "error: no rules are installed for the target 'Plain', only for AMDGPU, BPF,"
echo 'def A;' >none.td
run 1 tdgen --rules=auto none.td
contains stderr "--rules=auto needs a def of class 'Target'"
[ ! -e failed ] || fail 'headers were written'
