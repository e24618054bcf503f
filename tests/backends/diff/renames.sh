#!/bin/sh
# A rename is one finding, and hides nothing else.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

COMMON='class Insn<int op, string text> { int Op = op; string Text = text; int Size = 4; }
class Unit; class Use<Insn insn> { Insn Used = insn; } def seq;'
users() {
    echo "def Pair { list<Insn> Both = [$1, ST]; Use Helper = Use<$1>; } def : Use<$1>;"
}
old="def LOAD : Insn<1, \"ld\">; def ST : Insn<2, \"st\">; $(users LOAD)"

sides 1 "$old" "def ST : Insn<2, \"st\">; def LD : Insn<1, \"ld\">; $(users LD)"
same stdout <<END
Different: 1 renamed, of 5 records

1 record renamed
  LOAD -> LD  new.td:2
END

# JSON pairs the two only when asked, and the status is the same either way.
run 1 tdgen diff old.td new.td --json
contains stdout '"summary":{"added":1,"removed":1,"changed":2,"reshaped":0}'
run 1 tdgen diff old.td new.td --json --renames
contains stdout '"changed":0,"reshaped":0,"renamed":1,"renamed_and_changed":0}' '"kind":"renamed"'
run 1 tdgen diff old.td new.td --no-renames
verdict 'Different: 2 changed, 1 removed, 1 added'
run 1 tdgen diff old.td new.td --record Pair
contains stdout 'Both[0]: LOAD -> LD'

sides 1 "$old" "def LD : Insn<9, \"ld\">; def ST : Insn<2, \"st\">; $(users LD)"
verdict 'Different: 1 renamed and changed, of'
contains stdout 'Op: 1 -> 9' 'LOAD -> LD'

# A reference that does not follow the rename is a change.
sides 1 "$old" "def LD : Insn<1, \"ld\">; def ST : Insn<2, \"st\">; $(users LD | sed 's/\[LD/[ST/')"
verdict 'Different: 1 changed, 1 renamed, of'
contains stdout 'Both[0]: LOAD -> ST'

# Defs with the same content are told apart by what refers to them, wherever they stand.
sides 1 'def a : Unit; def b : Unit; def P { Unit First = a; dag Rest = (seq b, b); }' \
    'def y : Unit; def x : Unit; def P { Unit First = x; dag Rest = (seq y, y); }'
verdict 'Different: 2 renamed, of'
contains stdout 'a -> x' 'b -> y'

# A string made from the name did change.
sides 1 'class N { string S = NAME # "_p"; } def a : N;' 'class N { string S = NAME # "_p"; } def b : N;'
contains stdout 'a -> b' 'S: "a_p" -> "b_p"'

# Strangers are no rename, even in one place.
sides 1 'def ADD : Insn<1, "add">;' 'def XOR : Insn<7, "xor">;'
verdict 'Different: 1 removed, 1 added, of'
sides 1 'def ADD : Insn<1, "add">;' 'def ALU : Unit;'
verdict 'Different: 1 removed, 1 added, of'
