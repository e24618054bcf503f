#!/bin/sh
# Each limit refuses an input when set low, and takes it when raised.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

# bounded FLAG LOW HIGH PROGRAM
bounded() {
    runaway "$1" "$4" "$1=$2"
    run 0 confined --null-backend "$1=$3" input.td
}

echo 'include "inner.td"' >outer.td
echo 'def X;' >inner.td
bounded --max-include-depth 1 3 'include "outer.td"'
bounded --max-nesting 4 40 'defvar v = [[[[[[[[1]]]]]]]];'
bounded --max-recursion 5 50 'class R<int n> { int V = !if(n, R<!sub(n, 1)>.V, 0); } def X : R<9>;'
bounded --max-bits 99 100 'def X { bits<100> B = 0; }'
bounded --max-list 99 100 'defvar v = !range(100);'
bounded --max-string 99 100 'defvar v = !interleave(!listsplat("ab", 50), "");'
bounded --max-value-size 100 100000 'def o; defvar v = !foldl((o), !range(9), d, i, (o d, d));'
bounded --max-records 99 110 'foreach i = 1...100 in def X # i;'
bounded --max-steps 100 1000000 'defvar v = !foldl(0, !range(1000), a, i, !add(a, i));'
bounded --max-memory 16 1024 'defvar v = !foreach(i, !range(500000), "number " # i);'
