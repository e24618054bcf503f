#!/bin/sh
# Constants from different fields or arguments are drawn apart, and operands keep their colours.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >words.td <<'END'
class Sliced<bits<4> opcode, bit wide> {
  bits<2> rd;
  bits<12> Inst = 0;
  let Inst{11...10} = opcode{3...2};
  let Inst{9...8} = opcode{1...0};
  let Inst{7} = wide;
  let Inst{6} = !not(wide);
  let Inst{5} = 1;
  let Inst{1...0} = rd;
}
class Joined<bits<3> major> {
  bit Flag = 0;
  bits<2> rs;
  bits<2> rd;
  bits<11> Inst = { major, Flag, 0b10, 1, rs, rd };
}
def A : Sliced<1, 1>;
let Flag = 1 in def B : Joined<5>;
END
run 0 tdgen show words.td A B --layout
same stdout <<'END'
A: 12 bits

 11   8  7    6  5    2 1  0
+------+----+---+------+----+
| 0001 | 1  | 0 | 1000 | rd |
+------+----+---+------+----+
 opcode wide

B: 11 bits

 10  8  7   6   4 3  2 1  0
+-----+----+-----+----+----+
| 101 | 1  | 101 | rs | rd |
+-----+----+-----+----+----+
 major Flag
END

run 0 tdgen show words.td A --layout --json
contains stdout '"bits":"0001101000"'

# The box of an operand comes just before its ticks, its two bit numbers and its label.
run 0 tdgen show words.td A B --layout=svg
contains stdout '>opcode</text>' '>Flag</text>'
fills() {
    grep -B4 ">$1</text>" stdout | grep -o '<rect.*' | grep -o 'fill="[^"]*"' | uniq
}
equal "$(fills rd | wc -l)" 1
[ "$(fills rd)" != "$(fills rs)" ] || fail "two operands share a colour"
