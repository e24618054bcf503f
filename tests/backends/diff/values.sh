#!/bin/sh
# Values differ in their smallest parts: bits by range, lists and dags by element.
# shellcheck disable=SC2016 # the dollars belong to TableGen
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

COMMON='def op; def other; def i32;'

# differs TYPE OLD NEW TEXT...: the report on one field's two values has exactly these edits.
differs() {
    sides 1 "def A { bits<8> v; $1 F = $2; }" "def A { bits<8> v; $1 F = $3; }" --all
    shift 3
    sed -n 's/^    //p' stdout >edits
    printf '%s\n' "$@" | same edits
}

differs 'bits<8>' 0b00011100 0b10000000 'F{4-2}: 0b111 -> 0b000' 'F{7}: 0 -> 1'
differs 'bits<8>' '{ v{3-0}, 0b0000 }' '{ v{7-4}, 0b0000 }' 'F{7-4}: v{3-0} -> v{7-4}'
differs 'bits<3>' '{ ?, 1, 0 }' '{ 0, v{1-0} }' 'F{2-0}: { ?, 0b10 } -> { 0, v{1-0} }'
differs 'bits<2>' 0b01 0b10 'F{1-0}: 0b01 -> 0b10'
contains stdout 'changed: F{0} and F{1}'
differs int '?' 0 'F: ? -> 0'
differs string '"a"' '[{a}]' 'F: "a" -> [{a}]'
differs string '"a\"b"' '"a\\b"' 'F: "a\"b" -> "a\\b"'

differs 'list<int>' '[1, 2, 3]' '[1, 9, 2, 3]' 'F[1]: gains 9'
differs 'list<int>' '[1, 2, 3, 4, 5]' '[2, 3, 5]' 'F[0]: loses 1' 'F[3]: loses 4'
differs 'list<int>' '[1, 2, 3, 4]' '[2, 3, 4, 5]' 'F[0]: loses 1' 'F[3]: gains 5'
differs 'list<int>' '[0, 0, 1, 0, 1, 0]' '[0, 1, 1, 0, 0, 0]' 'F[1]: 0 -> 1' 'F[4]: 1 -> 0'
differs 'list<list<int>>' '[[1], [2, 3]]' '[[1], [2, 4]]' 'F[1][1]: 3 -> 4'
differs 'list<list<int>>' '[[1], [2, 3]]' '[[1, 2], [3]]' 'F[0][1]: gains 2' 'F[1][0]: loses 2'

differs dag '(op 1, 2)' '(other 1, 2)' 'F[operator]: op -> other'
differs dag '(op:$a 1)' '(op:$b 1)' 'F[operator]: op:$a -> op:$b'
differs dag '(op i32:$a)' '(op i32:$b)' 'F[0]: i32:$a -> i32:$b'
differs dag '(op 1, (op 2, 3))' '(op 1, (op 2, 4), 5:$x)' 'F[1][1]: 3 -> 4' 'F[2]: gains 5:$x'
differs dag '(i32 (op 1, 2))' '(op 1, 2)' 'F: loses its outer (i32 ...)'
differs dag '(op 1, 2)' '(op (i32 1), 2)' 'F[0]: gains an outer (i32 ...)'
differs dag '(op 1, 2)' '(other "x")' 'F: (op 1, 2) -> (other "x")'

sides 1 'def A { int n; field int F = !add(n, 1); }' 'def A { int n; field int F = !add(n, 2); }'
contains stdout 'F: !add(n, 1) -> !add(n, 2)'

# A long value is cut so that the difference stays in view.
long=$(printf '%0200d' 0)
sides 1 "def A { string s = \"${long}old$long\"; }" "def A { string s = \"${long}new$long\"; }"
contains stdout '0old0' '0new0'
lacks stdout "$long"

# Digests are remembered by value, and an old value that is used late must not get another's.
many() {
    cat <<END
defvar early = !foreach(i, !range(500), "$1" # i);
class Holder<string text> { string Text = text; }
foreach i = 0...9999 in def Late # i : Holder<"late" # i>;
foreach i = 0...499 in def Early # i : Holder<early[i]>;
END
}
sides 1 "$(many early)" "$(many EARLY)"
verdict 'Different: 500 changed'
