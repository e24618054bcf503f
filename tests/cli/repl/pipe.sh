#!/bin/sh
# From a pipe: inputs continue over lines, and each shows what it defined.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 tdgen repl <<'END'
class Reg<int n> {
  string Text = "}";  // }

int Number = n;
}
def R1
  : Reg<1>;
!add(R1.Number,
     2)
/* a comment
   of two lines */
defvar code_block = [{ {
}];
deftype Byte = bits<8>;
multiclass Pair { def _a; def _b; }
if 0 then def Yes;
else def No;
if 1 then def Alone;
#ifdef NOT_DEFINED
nonsense
#endif
let Number = 7 in
def R7 : Reg<0>;
foreach i = 1...9 in def N#i;
foreach i = 1...99 in def M#i;
"last line"
END
same stdout <<'END'
// <input 1>:1
class Reg<int Reg:n> {
  string Text = "}";
  int Number = Reg:n;
}
// <input 2>:1
def R1 { // Reg
  string Text = "}";
  int Number = 1;
}
3
defvar code_block = [{ {
}]
deftype Byte = bits<8>
multiclass Pair
// <input 7>:2
def No {
}
// <input 8>:1
def Alone {
}
// <input 10>:2
def R7 { // Reg
  string Text = "}";
  int Number = 7;
}
def N1
def N2
def N3
def N4
def N5
def N6
def N7
def N8
def N9
99 defs, from M1 to M99
"last line"
END
