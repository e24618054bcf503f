#!/bin/sh
# Shared parts do not multiply the work, and what does grow obeys the limits.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

# tree LEAF DEF: 300 defs that hold the same dag, in which the leaf occurs a million times.
tree() {
    echo "def op; defvar t = !foldl((op $1), !range(20), below, i, (op below, below));"
    echo "foreach i = 1...300 in $2 { int N = i; dag D = t; }"
}

for def in 'def X#i' def; do
    sides 1 "$(tree 1 "$def")" "$(tree 2 "$def")" --max-memory=64 --json
    contains stdout '"changed":300' '{"edit":"repeat","field":"D","path":"D[1]","old":null,"new":"D[0]"}'
done

# A short change is listed wherever it occurs.
sides 1 'def op; def A { dag D = (op (op 1), (op 1)); }' 'def op; def A { dag D = (op (op 2), (op 2)); }'
contains stdout 'D[0][0]: 1 -> 2' 'D[1][0]: 1 -> 2'

# wide NUMBER: little to evaluate, and millions of edits.
wide() {
    echo "defvar l = !listsplat($1, 20000); foreach i = 1...500 in def X#i { list<int> L = l; }"
}
sides 2 "$(wide 1)" "$(wide 2)" --max-memory=64
contains stderr 'new.td:2:' '--max-memory'
same stdout </dev/null
sides 2 "$(wide 1)" "$(wide 2)" --max-steps=1000000
contains stderr '--max-steps'

echo earlier >shown
tree 1 'def X#i' >tree.td
run 1 tdgen show tree.td --max-steps=1000000 -o shown
contains stderr 'tree.td:2:' '--max-steps'
echo earlier | same shown
