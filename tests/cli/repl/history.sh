#!/bin/sh
# Replacing a definition, :undo, :reset, :reload and :save; and help on statements.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# values STATUS [FILE]: the numbers that a session prints, on one line.
values() {
    wanted=$1
    shift
    run "$wanted" tdgen repl "$@"
    grep -E '^[0-9]+$' stdout | xargs
}

# Each kind of definition. What came later follows it, and its neighbours on the line stay.
equal "$(values 0 <<'END'
class C { int X = 1; } def A : C; def Kept { int X = 7; }
class C { int X = 2; }
A.X
def A : C { let X = 3; } A.X
Kept.X
multiclass M { def _a : C; }
defm D : M;
multiclass M { let X = 4 in def _a : C; }
D_a.X
let X = 5 in defm D : M;
D_a.X
foreach i = {0-1} in def R # i : C;
foreach i = {0-5} in def R # i : C;
!size(!instances<C>("R.*"))
deftype T = bit;
deftype T = int;
defset list<C> S = { def : C; }
defset list<C> S = { def : C; def : C; }
!size(S)
END
)" '2 3 7 4 5 6 2'

# A replacement may use what was defined after its namesake.
equal "$(values 0 <<'END'
class C { int Y = 0; }
def A : C;
class Base { int X = 8; }
class C : Base;
A.X
END
)" 8

# One that breaks a later statement changes nothing.
equal "$(values 1 <<'END'
class C { int X = 1; }
def A : C { let X = 2; }
class C;
A.X
END
)" 2
contains stderr "<input 2>:1:" "no field 'X'"

echo 'defvar base = 1;' >base.td
equal "$(values 1 base.td <<'END'
defvar n = 10;
defvar n = 20;
:undo
n
:reset
base
:undo
n
:undo
:undo
END
)" '10 1 10'
equal "$(cat stderr)" 'tdgen: error: there is nothing to undo'

# :save writes what is in force, and spares the files that the session reads.
echo 'defvar more = 2;' >more.td
run 1 tdgen repl base.td <<'END'
:load more.td
def A { int X = 0; }
!add(1, 2)
def A {
  int X = !add(base, more);
}
:save saved.td
:save base.td
:save more.td
END
same saved.td <<'END'
include "base.td"
include "more.td"
def A {
  int X = !add(base, more);
}
END
equal "$(tdgen eval A.X saved.td) $(cat base.td more.td | xargs)" '3 defvar base = 1; defvar more = 2;'

# :reload sees an edit, and a file that has become wrong changes nothing.
mkfifo answers
# shellcheck disable=SC2094 # the fifo carries the answers back
{
    exec 3<answers
    ask() { echo "$1" && read -r answer <&3 && echo "$answer" >>log; }
    ask 'defvar twice = !mul(base, 2);'
    echo 'defvar base = 21;' >base.td
    ask :reload
    echo 'broken' >base.td
    ask :reload
    ask twice
} | { tdgen repl --json base.td >answers 2>stderr || true; }
contains log '{"done":true}' '{"failed":true}' '"value":42'

run 0 tdgen repl <<'END'
help multiclass
:help dump
:help if
def I { bits<2> r; bit On = 1; bits<3> Inst = { On, r }; }
:show I --layout
quit
def Unread;
END
contains stdout 'A multiclass is a pattern' 'dump MESSAGE;' 'see :help !if' '| 1 | r  |'
lacks stdout Unread
for keyword in def class let multiclass defm foreach if defvar defset deftype assert dump include; do
    echo ":help $keyword" | run 0 tdgen repl
    contains stdout "$keyword"
done
equal "$(printf '%s\n' 'defvar quit = 9;' quit | values 0)" 9
