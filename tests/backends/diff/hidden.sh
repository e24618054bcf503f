#!/bin/sh
# What a short report could hide, and what can be ignored on purpose.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

long='a long stretch of text that is the same in both, and fills a line of the report by itself'

# Helpers read as they were written, and two never read the same.
COMMON="def Reads; def Writes; class Trait { string Note = \"$long\"; }
class Effects<dag all, string why = \"\"> : Trait { dag All = all; string Why = why; }
class Op<list<Trait> traits> { list<Trait> Traits = traits; }"
bare='def A : Op<[]>; def B : Op<[]>;'
sides 1 "$bare" 'def A : Op<[Effects<(Reads)>]>; def B : Op<[Effects<(Writes), why = "w">]>;'
contains stdout 'gains Effects<(Reads)>' 'gains Effects<(Writes), why = "w">'
sides 1 "$bare" "def A : Op<[Effects<(Reads), \"$long 1\">]>; def B : Op<[Effects<(Reads), \"$long 2\">]>;"
contains stdout 'itself 1">' 'itself 2">'

# Helpers that share parts have a text of bounded length.
pairs() {
    echo "class Two<Trait a, Trait b> : Trait { Trait A = a; Trait B = b; }
def A : Op<[!foldl(Two<Effects<($1)>, ?>, !range(40), t, i, Two<t, t>)]>;"
}
sides 1 'def A : Op<[]>;' "$(pairs Reads)" --all
cp stdout reads
sides 1 'def A : Op<[]>;' "$(pairs Writes)" --all
! cmp -s stdout reads || fail 'two helpers read the same'
COMMON=

# Text of several lines gets a line diff.
code() {
    printf 'def A { code Body = [{\n'
    printf '%s\n' "$@"
    printf '}]; }'
}
sides 1 "$(code one "$long" two '}' three '}')" "$(code uno "$long" two '}' extra '}' '}')"
same stdout <<END
Different: 1 changed, of 1 record

1 record changed: Body
    Body:
       2 - one
       2 + uno
       6 - three
       6 + extra
       7 + }
  A  new.td:2
END
sides 1 "$(code "$(seq 100)")" "$(code "$(seq 101 200)")"
fits_a_screen
contains stdout 'more lines'
sides 1 "def A { string S = \"a $long b\"; }" "def A { string S = \"A $long B\"; }"
contains stdout 'differs further on'

# A rare field is not crowded out by the many edits of another.
sides 1 'foreach i = 1...50 in def R#i { int A = !and(i, 15); int B = i; }' \
    'foreach i = 1...50 in def R#i { int A = 99; int B = !add(i, 1); }'
contains stdout '    B: 1 -> 2  (in 1)'

# Nameless defs of a new file are added, not paired with those that another file lost.
COMMON='class Res<string model, int latency> { string Model = model; int Latency = latency; }'
echo 'def : Res<"slow", 3>; def : Res<"slow", 4>;' >slow.td
echo 'def : Res<"fast", 3>; def : Res<"fast", 4>;' >fast.td
sides 1 'include "slow.td"' 'include "fast.td"'
verdict 'Different: 2 removed, 2 added'
echo 'def : Res<"slow", 3>; def : Res<"slow", 5>;' >renamed.td
sides 1 'include "slow.td"' 'include "renamed.td"'
verdict 'Different: 1 changed, of'

# Ignoring.
COMMON='class Doc<string text> { string Text = text; }'
documented() {
    echo "def A : Doc<\"$1\"> { int N = $2; Doc Inner = Doc<\"$1\">; } def : Doc<\"$1\">;"
}
sides 0 "$(documented a 1)" "$(documented b 1)" --ignore-field=Text
verdict 'Same:'
sides 1 "$(documented a 1)" "$(documented b 2)" --ignore-field='T*'
contains stdout 'changed: N'
lacks stdout Text
sides 2 "$(documented a 1)" "$(documented b 1)" --ignore-field=Txet
contains stderr "did you mean 'Text'"
sides 0 "$(documented 'add a,b' 1)" "$(documented ' add\\t a, b\\n' 1)" --ignore-space
sides 1 "$(documented 'add a,b' 1)" "$(documented 'adda,b' 1)" --ignore-space
sides 1 "$(code ' a' b)" "$(code '   a' c)" --ignore-space
lacks stdout '2 -'
contains stdout '3 - b'
