#!/bin/sh
# Each check finds what it should and nothing else, and can be turned off.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# finds 'LINE CHECK...' [OPTION...]: lints standard input.
finds() {
    expected=$1
    shift
    cat >a.td
    if [ -n "$expected" ]; then status=1; else status=0; fi
    run $status tdgen lint a.td "$@"
    equal "$(sed -n 's/^a.td:\([0-9]*\):.*warning:.*\[\(.*\)\]$/\1 \2/p' stdout | xargs)" "$expected"
}

finds '1 unused-class 2 unused-class 3 unused-class 4 unused-multiclass 5 unused-defvar 7 unused-defvar' <<'END'
class Base;
class Derived : Base { defvar inside = 1; }
class Recursive<int n> { int Next = !if(n, Recursive<!sub(n, 1)>.Next, 0); }
multiclass Never { def _x : Derived; }
defvar spare = 3;
def Kept {
  defvar local = 1;
}
END
contains stdout "class 'Base' is used only by what is unused itself" "class 'Recursive' is never used"

finds '' <<'END'
class AsType; class InCast; class AsValue<int n> { int N = n; } class Ahead; class InDeadArm;
class User { Ahead Link = ?; }
class Ahead { int N = 1; }
class ByString;
multiclass Inner { def _x : User; }
multiclass Outer : Inner;
defvar size = 4;
defm A : Outer;
def B { list<AsType> L = []; bit Is = !isa<InCast>(A_x); int N = AsValue<size>.N; }
def Table { string FilterClass = "ByString"; }
if false then def C : InDeadArm;
END

finds '2 overridden-let 6 redundant-let 7 redundant-let' <<'END'
class Op { int Size = 4; int Cost = 1; }
class Wide : Op { let Size = 8; }
class Slow : Op { let Cost = 9; }
def A : Wide { let Size = 16; }
def B : Slow; def C : Slow { let Cost = 2; }
def D : Op { let Size = !add(2, 2); }
let Cost = 1 in def E : Op;
foreach size = [4, 8] in def F#size : Op { let Size = size; }
END
contains stdout 'a.td:4:20: note: it is overridden here'

# Of two that say the same, only one may go.
finds '2 overridden-let' <<'END'
class Op { int Size = 4; }
class Wide : Op { let Size = 8; }
def A : Wide { let Size = 8; }
END

# This one applies twice, and does not make itself needless.
finds '' <<'END'
class Op { int Size = 4; }
let Size = 8 in { multiclass M { def _x : Op; } defm A : M; }
END

finds '4 overlapping-bits' <<'END'
class Word { bits<8> Inst = 0; bits<8> Other = 0; }
class Op : Word {
  let Inst{7-3} = 31; let Other{4-0} = 31;
  let Inst{4-0} = 1;
}
def A : Op { let Inst{7} = 0; }
def B : Op;
END
contains stdout 'this body sets Inst{4-3} twice' 'a.td:3:7: note: it was first set here'

finds '5 unused-class' <<'END'
class Base;
class A : Base; // tdgen-lint: disable=unused-class
// tdgen-lint: disable
class B;
class C; // tdgen-lint: disable=unused-defvar, redundant-let
END
finds '' <<'END'
// tdgen-lint: disable-file=unused-*
class A; multiclass M { def x; } // tdgen-lint: disable=unusd
END
contains stderr "a.td:2:37: warning: no check is named 'unusd'"
echo 'class A; defvar b = 1;' | finds '1 unused-defvar' --disable=unused-class
run 2 tdgen lint a.td --disable=unusd

run 1 tdgen lint a.td --json --disable=unused-defvar
place() {
    printf '{"file":"a.td","line":1,"column":%s}' "$1"
}
same stdout <<END
{"findings":[{"check":"unused-class","name":"A","message":"class 'A' is never used","location":$(place 7),"start":$(place 1),"end":$(place 9),"related":null}],"roots":["a.td"]}
END

echo 'def A : Missing;' >broken.td
run 2 tdgen lint broken.td
contains stderr "there is no class 'Missing'"
run 2 tdgen lint absent.td
run 2 tdgen lint
