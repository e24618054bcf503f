#!/bin/sh
# An input that has an error changes nothing, and one mistake gives one error.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >bad.td <<'END'
#define SEEN
deftype T = int;
defvar v = 1;
multiclass M { def _a; }
class Fresh { int X = 1; }
class Ahead<int n> : Base { int Y = n; }
def D : Ahead<1>;
defvar converted = [Old]<Base>;
defvar all = !instances<Base>();
defvar helpers = !foreach(i, [1], Twice<i>);
def;
def Bad : Nope;
END
cat >start.td <<'END'
class Base;
class Ahead;
def Old : Ahead;
class Twice<int n> { int ret = !mul(n, 2); }
END
run 1 tdgen repl start.td <<'END'
:load bad.td
#ifdef SEEN
def MacroStayed;
#endif
def T; def v; def D; class M;
multiclass M { def _b; }
class Fresh { string X = "new"; }
!instances<Base>()
def;
!foreach(i, [1], Twice<i>)
anonymous_1.ret
[Old]<Base>
class Ahead { int Z = 3; }
:show ?
END
same stdout <<'END'
// <input 2>:1
class M {
}
// <input 2>:1
def T {
}
// <input 2>:1
def v {
}
// <input 2>:1
def D {
}
multiclass M
// <input 4>:1
class Fresh {
  string X = "new";
}
[]
// <input 6>:1
def anonymous_0 {
}
[anonymous_1]
2
// <input 10>:1
class Ahead {
  int Z = 3;
}
// <input 2>:1
def D {
}

// <input 2>:1
def T {
}

// <input 2>:1
def v {
}
END
equal "$(grep -c error: stderr)" 2
contains stderr "bad.td:12:11: error: there is no class 'Nope'" 'expected a list of Base'

run 1 tdgen repl --max-records=100 <<'END'
class Long {
  int A = ;
  int B = 2;
}
def Open {
foreach i = 0...200 in def R#i;
foreach i = 0...200 in def R#i;
def R0;
!add(1,
:type R0
def Last :
END
equal "$(grep -c error: stderr)" 5
contains stderr '<input 1>:2:11: error: expected a value' --max-records '<input 7>:1:11: error'
contains stdout 'def R0 {'

# Nor does an input that runs out of memory leave the next one short.
run 1 tdgen repl --max-memory=32 <<'END'
foreach i = 0...999 in foreach j = 0...999 in def R#i#_#j;
!size(!range(50000))
END
equal "$(grep -c error: stderr)" 1
contains stderr --max-memory
equal "$(cat stdout)" 50000

# A def that was taken back is unknown even where it was last used, and its name can be used again.
run 1 tdgen repl <<'END'
def Gone { int N = 1; } defvar n = Gone.N; def Bad : Nope;
Gone.N
def Gone { int N = 2; }
Gone.N
END
equal "$(grep -c error: stderr)" 2
equal "$(tail -n 1 stdout)" 2
