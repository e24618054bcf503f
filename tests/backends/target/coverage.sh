#!/bin/sh
# --print-coverage lists what lacks a rule, most first, and the list shrinks as rules are written.
. "$TOP_SRCDIR/tests/harness/lib.sh"

machine=$HERE/inputs/unruled.td

run 0 tdgen --print-coverage "$machine"
same stdout <<'EOF'
1 of 5 instructions have all the rules that they need.

Holds up  Has no rule
       2  DecoderMethod decodeSigned<8>                    as for $a (Offset) of COPY2
       1  DecoderMethod decodeWhole                        as for WHOLE
       1  PrintMethod printFlags                           as for $b (Flags) of LOAD
       1  modifier hi                                      as for $a (i8imm) of SPLIT
EOF

cat >rules.td <<'EOF'
include "tdgen/Rules.td"
def : RuleFor<RuleSigned<8>, methods = ["decodeSigned<8>"]>;
def : RuleByFields<["decodeWhole"]>;
EOF
run 0 tdgen --print-coverage --rules=rules.td "$machine"
contains stdout '3 of 5 instructions' printFlags 'modifier hi'
lacks stdout DecoderMethod

run 0 tdgen --print-coverage --rules=rules.td --only=Memory "$machine"
contains stdout '1 of 2 instructions' printFlags
lacks stdout modifier

cat >>rules.td <<'EOF'
def : RuleFor<RuleFlag<"!">, methods = ["printFlags"]>;
def : RuleFor<RuleHex<>, modifiers = ["hi"]>;
EOF
run 0 tdgen --print-coverage --rules=rules.td "$machine"
echo '5 of 5 instructions have all the rules that they need.' | same stdout

echo 'def A;' >none.td
run 1 tdgen --print-coverage none.td
contains stderr "--print-coverage needs a def of class 'Target'"
