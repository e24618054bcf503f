#!/bin/sh
# --where, --names, --table, --uses, and the name of a class, a multiclass or a defm.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >a.td <<'END'
class Op<int size> { int Size = size; bits<4> Code = ?; string Text = NAME; }
multiclass Pair { def _s : Op<2> { let Code = 5; } def _l : Op<4>; def : Op<8>; }
multiclass Family { foreach n = [1, 2] in defm _#n : Pair; }
multiclass Idle { def _x; }
defm ADD : Pair;
defm LD : Family;
def Odd : Op<?> { let Text = "a\tb\\c"; }
def Other { Op First = ADD_s; Op Found = !cast<Op>("ADD" # "_s"); int N = First.Size; }
END

# names EXPECTED ARGUMENT...
names() {
    expected=$1
    shift
    run 0 tdgen show a.td --names "$@"
    equal "$(xargs <stdout)" "$expected"
}

names 'ADD_l LD_1_l LD_2_l' --where '!eq(Size, 4)'
names 'ADD_s' --where '!eq(Code, 5)' --where '!match(NAME, "^ADD")'
names 'Odd' --where '!not(!initialized(Size))'
names 'LD_1_s LD_2_s' 'LD*' --class Op --where 'Code{0}'
names '' --where '!eq(Size, 3)'
run 1 tdgen show a.td --where '!eq(Sise, 4)'
contains stderr "did you mean 'Size'"
run 1 tdgen show a.td --where Text
contains stderr 'is of type string'
run 1 tdgen show a.td --where '!div(1, !sub(Size, 4))'
run 1 tdgen show a.td --where '!eq(Size,'

run 0 tdgen show a.td 'ADD_*' Odd Other --table --fields 'Text,Code,S*,N'
same stdout <<'END'
NAME   Text      Code    Size  N
ADD_l  "ADD_l"   ?       4
ADD_s  "ADD_s"   0b0101  2
Odd    "a\tb\c"  ?       ?
Other                          2
END
run 0 tdgen show a.td ADD_s Odd --table=tsv --fields Text,Code
printf 'NAME\tText\tCode\nADD_s\tADD_s\t5\nOdd\ta\\tb\\\\c\t?\n' | same stdout
run 2 tdgen show a.td --table
run 2 tdgen show a.td --names --json

names 'ADD_l ADD_s anonymous_0' ADD
names 'LD_2_l LD_2_s anonymous_2' LD_2
names 'LD_1_s LD_2_s' Family --where '!eq(Size, 2)'
run 0 tdgen show a.td Idle Op --fields Size
contains stdout '// multiclass Idle (a.td:4) makes 0 defs' '// class Op makes 10 defs: ADD_s, ADD_l,'
run 0 tdgen show - ADD --json <a.td
contains stdout '"makes":[{"kind":"defm","name":"ADD",'
run 1 tdgen show a.td Famly
contains stderr "did you mean 'Family'"

run 0 tdgen show a.td --uses Pair,ADD_s
same stdout <<'END'
multiclass Pair, defined at a.td:2:12: 2 uses
a.td:3:54: instance: multiclass Family { foreach n = [1, 2] in defm _#n : Pair; }
a.td:5:12: instance: defm ADD : Pair;

def ADD_s, defined at a.td:2:23: 2 uses
a.td:8:24: value: def Other { Op First = ADD_s; Op Found = !cast<Op>("ADD" # "_s"); int N = First.Size; }
a.td:8:42: string: def Other { Op First = ADD_s; Op Found = !cast<Op>("ADD" # "_s"); int N = First.Size; }
END
run 0 tdgen show a.td --uses Op,Code,Size
contains stdout 'a.td:7:11: parent:' 'a.td:8:13: type:' 'a.td:2:40: let:' 'a.td:8:81: value:'
run 0 tdgen show a.td --uses Idle --json
echo '{"names":[{"name":"Idle","kind":"multiclass","location":{"file":"a.td","line":4,"column":12},"uses":[]}]}' |
    same stdout
run 1 tdgen show a.td --uses Piar
contains stderr "did you mean 'Pair'"

# A def belongs to the file of its defm, even if it stands under an `if` in the multiclass.
echo 'multiclass Inner { def _x; } multiclass Outer { if true then defm _y : Inner; }' >forms.td
echo 'include "forms.td" defm Mine : Outer;' >a.td
names Mine_y_x --own
