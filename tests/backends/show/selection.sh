#!/bin/sh
# Which records and fields are shown, and what an unknown name gets.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >library.td <<'END'
class Op<int cost = 1, bits<2> unit = 2> {
  int Cost = cost;
  bits<2> Unit = unit;
  int Size = 4;
  int Latency = Size;
  list<int> Ports = [cost, 0];
}
class Load : Op { let Size = 8; }
def NOP : Op;
multiclass Widths { def "8" : Load; def "16" : Load { let Size = 4; } }
END
cat >main.td <<'END'
include "library.td"
class Mine<int n = 3> { int N = n; Op Helper = Op<n>; }
defm LD : Widths;
def MUL : Op<5, 1> { bit Slow = 1; }
def X : Mine;
END

# shows NAMES ARGUMENT...
shows() {
    wanted=$1
    shift
    run 0 tdgen show main.td "$@"
    equal "$(sed -n -E 's/^(def|class) ([A-Za-z0-9]*).*/\2/p' stdout | xargs)" "$wanted"
}

shows 'LD16 LD8' 'LD*'
shows 'LD8 MUL' MUL 'LD?' MUL
shows 'MUL' 'M*'
shows 'Mine' Mine
contains stdout 'class Mine<int Mine:n = 3> {'
shows 'Load' 'Lo*'
shows 'LD16 LD8' --class Load
shows 'LD16 LD8 X' --class Load,Mine
shows 'LD8' --class Load '*8' NOP
shows 'Mine LD16 LD8 MUL X' --own
shows 'LD16 LD8 MUL' --own --class Op
shows 'MUL' --fields Slow

run 0 tdgen show main.td 'LD*' --fields 'S*,Unit'
same stdout <<END
// library.td:10, from main.td:3
def LD16 { // Op Load
  bits<2> Unit = { 1, 0 };
  int Size = 4;
}

// library.td:10, from main.td:3
def LD8 { // Op Load
  bits<2> Unit = { 1, 0 };
  int Size = 8;
}
END

# changed RECORD FIELDS
changed() {
    run 0 tdgen show main.td "$1" --changed
    equal "$(sed -n 's/^  [^ ]* \([^ ]*\) = .*/\1/p' stdout | xargs)" "$2"
}

changed NOP ''
changed LD8 ''
changed LD16 'Size Latency'
changed MUL 'Cost Unit Ports Slow'

cat >>main.td <<'END'
class Sized<int n = 2> { int Bytes = !mul(n, 4); }
class Picky<int n = 0> { assert n, "n is zero"; int Same = 1; }
class Needy<int a, int b = 1> { int A = a; int B = b; list<int> L = [b]; int Sum = !add(b, 1); }
def Usual : Sized<2>, Picky<1>;
def Odd : Sized<3>, Needy<0>;
END
changed Usual ''
same stderr </dev/null
changed Odd 'Bytes A Sum'

run 1 tdgen show main.td MUL NOPE
contains stderr "no record is named 'NOPE'; did you mean 'NOP'"
same stdout </dev/null
run 1 tdgen show main.td 'ST*'
contains stderr "no record matches 'ST*'"
run 1 tdgen show main.td --class Laod
contains stderr "no class is named 'Laod'; did you mean 'Load'"
run 1 tdgen show main.td NOP --fields Latancy
contains stderr "no field of 'NOP' is named 'Latancy'; did you mean 'Latency'"
run 1 tdgen show missing.td
run 2 tdgen show
run 2 tdgen show main.td --graph --layout
run 2 tdgen show main.td --layout=png

run 0 tdgen show main.td LD8 --json --fields Unit
contains stdout '{"records":[{"name":"LD8","kind":"def","locations":[{"file":"library.td","line":10,' \
    '"parents":["Load"],"superclasses":["Op","Load"],"arguments":{},' \
    '"fields":{"Unit":{"type":"bits<2>","value":[0,1]}}}]}'
