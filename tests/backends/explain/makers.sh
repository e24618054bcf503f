#!/bin/sh
# Some bits of a field, and what a class, a multiclass or a defm makes.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cp "$HERE/inputs/shop.td" .

run 0 tdgen explain shop.td 'ADD_w2_r.Inst{0}'
contains stdout 'ADD_w2_r.Inst{0} = reg{0}' 'sets bits 3-0 to 0b1111, in class Op; overridden at shop.td:24' \
    'let Inst{1-0}' 'condition: heavy'
lacks stdout 'Inst{7-4}'
run 0 tdgen explain shop.td 'ADD_w2_r.Inst{6...4, 2-1}'
contains stdout 'ADD_w2_r.Inst{6-4, 2-1} = { 0b1011, reg{1} }' 'partly overridden, keeps bit 2'
run 0 tdgen explain shop.td 'ADD_w2_r.Inst{7}' --json
contains stdout '"bits":[{"high":7,"low":7}],"bits_printable":"0"'
lacks stdout 'Inst{3-0}'
for slip in 'Inst{8}' 'Inst{}' 'Inst{1-}' 'Inst{1}x' 'Size{0}' 'Inst{99999999999999999999999}'; do
    run 1 tdgen explain shop.td "ADD_w2_r.$slip"
    grep -qe 'has no bit' -e 'no range of bits' stderr || fail "$slip: $(cat stderr)"
done

run 0 tdgen explain shop.td Forms
same stdout <<'END'
multiclass Forms

Defined at
  shop.td:21  multiclass Forms<bits<4> opcode, int weight> {

Makes 2 defs
  shop.td:35  defm ADD : Family<5>;
      ADD_w1_r, ADD_w2_r
END
run 0 tdgen explain shop.td ADD
contains stdout 'defm ADD' 'Makes 2 defs'
run 0 tdgen explain shop.td ADD_w1 --json
contains stdout '"record":null' '"makes":{"kind":"defm","name":"ADD_w1",' '"defs":["ADD_w1_r"]'
run 0 tdgen explain shop.td Op
contains stdout 'Word  (defined at shop.td:5, used at shop.td:10)' 'Makes 2 defs'

echo 'multiclass M { def ""; def _x; } defm A : M;' >namesake.td
run 0 tdgen explain namesake.td A
contains stdout 'def A' 'The defm of that name makes 2 defs' 'A, A_x'

# A field that is copied whole leads on to those bits alone.
cat >copy.td <<'END'
def Pseudo { bits<4> Flags; let Flags{0} = 1; let Flags{3-1} = 0b101; }
def Real { bits<4> Flags = Pseudo.Flags; }
END
run 0 tdgen explain copy.td 'Real.Flags{2}'
contains stdout 'field: Flags{3-1} = 0b101'
lacks stdout 'Flags{0}'
