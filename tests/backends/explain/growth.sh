#!/bin/sh
# A long loop and a deep chain of computed arguments are explained in few steps.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'def d { list<int> x = !foldl([]<int>, !range(5000), a, b, !listconcat(a, [b])); }' >fold.td
run 0 tdgen explain --max-steps=5000000 fold.td d.x
contains stdout 'round 8,' '(4984 rounds left out)' 'round 4993,' 'round 5000,'
lacks stdout 'round 9,'
run 0 tdgen eval --trace --json '!foldl(0, !range(1000), a, b, !add(a, b))'
contains stdout '"number":993,"skipped":984,"variables":[{"name":"a","value":491536,'

awk 'BEGIN { print "class C0<int a> { int x = a; }"
             for (i = 1; i < 600; i++) printf "class C%d<int a> : C%d<!add(a, 1)>;\n", i, i - 1
             print "def d : C599<0>;" }' >chain.td
run 0 tdgen explain --max-steps=1000000 chain.td d
contains stdout 'a = 0' 'a = 300' 'a = 599'
run 0 tdgen explain --max-steps=1000000 --depth=2000 chain.td d.x
contains stdout 'int d.x = 599' '!add(a, 1) => 300'
