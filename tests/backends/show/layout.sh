#!/bin/sh
# Bit diagrams, from the target model and from bare Inst bits.
# shellcheck disable=SC2016 # the dollars belong to TableGen
. "$TOP_SRCDIR/tests/harness/lib.sh"

cp "$HERE/inputs/machine.td" .
cat >toy.td <<'END'
include "machine.td"
def LI : Op<9, "li">;
let InOperandList = (ins target:$imm) in def JAL : Op<2, "jal">;
let OutOperandList = (outs), InOperandList = (ins imm8:$x), Size = 2 in
def VAR : Instruction { dag Inst = (descend 0b10100101, (operand "$x", 8)); }
END

run 0 tdgen show toy.td JAL --layout
same stdout <<'END'
JAL: 16 bits
jal $rd, $imm

 15  12 11       8 7  6 5  4 3        0
+------+----------+----+----+----------+
| 0010 | imm{7-4} | rd | ?? | imm{3-0} |
+------+----------+----+----+----------+
 opcode

  imm  target, encoded by encodeTarget
  rd   GPR
END

run 0 tdgen show toy.td VAR --layout --json
contains stdout '{"layouts":[{"name":"VAR","mode":null,"width":16,"cells":[' \
    '[{"high":15,"low":8,"bits":"10100101"},{"high":7,"low":0,"source":"x","source_low":0}]}]}'

run 0 tdgen show toy.td LI --fields Inst
contains stdout 'bits<16> Inst = { 1, 0, 0, 1, imm{7-4}, rd{1-0}, ?, ?, imm{3-0} };'

# Records with nothing to draw are passed over, unless that leaves none.
run 0 tdgen show toy.td --layout
equal "$(grep -c ': 16 bits$' stdout)" 3
run 1 tdgen show toy.td GPR --layout
contains stderr "'GPR' has no Inst bits"

# An ill-formed instruction elsewhere does not prevent a picture.
echo 'let Size = 1000 in def BAD : Op<1, "bad">;' >>toy.td
run 0 tdgen show toy.td LI --layout
contains stdout '| 1001 | imm{7-4} | rd | ?? | imm{3-0} |'
lacks stdout GPR

# Without a Target; a field that crosses from one row into the next.
echo 'def W { bit f; bits<12> a; bits<40> Inst = { f, 0b101, a, 0b000000000000000000000001 }; }' >bare.td
run 0 tdgen show bare.td --layout
same stdout <<'END'
W: 40 bits

 39  38 36 35     32
+---+-----+---------+
| f | 101 | a{11-8} |
+---+-----+---------+

 31      24 23                       0
+----------+--------------------------+
|  a{7-0}  | 000000000000000000000001 |
+----------+--------------------------+
END

run 0 tdgen show bare.td --layout -o picture.svg
run 0 tdgen show bare.td --layout=svg
same stdout <picture.svg
contains stdout '<svg xmlns=' '>a{11-8}</text>' '>39</text>'

# A row too wide for the screen is folded, and loses nothing.
{
    echo 'def Flags { bits<32> Inst;'
    for i in $(seq 0 31); do echo "bit long_flag_$i; let Inst{$i} = long_flag_$i;"; done
    echo '}'
} >flags.td
run 0 tdgen show flags.td --layout
equal "$(grep -o long_flag stdout | wc -l) $(grep -c '.\{101\}' stdout)" '32 0'
