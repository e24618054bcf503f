#!/bin/sh
# Runs that share an output leave one of their results there, whole.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mkdir out
runs=
for n in 1 2 3 4 5 6; do
    echo "foreach i = 1...${n}000 in def a#i;" >$n.td
    tdgen $n.td -o out/file &
    runs="$runs $!"
done
for process in $runs; do wait "$process"; done

holds_only out file
n=$(($(grep -c '^def' out/file) / 1000))
tdgen $n.td | same out/file
