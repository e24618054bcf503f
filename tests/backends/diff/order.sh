#!/bin/sh
# Nameless defs that change their order are reported, and count with --order.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

COMMON='class Pat<int n> { int N = n; }'
pats() {
    printf 'def : Pat<%s>;\n' "$@"
}

sides 0 "$(pats 1 2 3 4)" "$(pats 1 3 2 4)"
verdict 'Same values: 2 reordered, of 4 records'
contains stdout 'nameless Pat  new.td:3, was old.td:4' 'nameless Pat  new.td:4, was old.td:3'
run 1 tdgen diff old.td new.td --order
verdict 'Different: 2 reordered'
run 0 tdgen diff old.td new.td --json
contains stdout '"different":false' '"groups":[],"reordered":[{'
run 1 tdgen diff old.td new.td --json --order
contains stdout '"different":true' '"reordered":2'

# One that moves past many is the only one that moved.
sides 1 "$(pats 1 2 3 4 5)" "$(pats 2 3 4 5 1)" --order
verdict 'Different: 1 reordered'

# Nothing moves when others come and go, even its twins.
sides 1 "$(pats 7 1 2 1 3 1 8)" "$(pats 6 7 2 1 3 1 8 9)"
lacks stdout reordered
sides 0 'def A; def : Pat<1>; def B;' 'def B; def A; def : Pat<1>;' --order
verdict 'Same:'

sides 1 'multiclass M<int n> { def _x : Pat<n>; } defm : M<1>; defm : M<2>;' \
    'multiclass M<int n> { def _x : Pat<n>; } defm : M<2>; defm : M<1>;' --order
