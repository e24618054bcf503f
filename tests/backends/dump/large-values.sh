#!/bin/sh
# Texts longer than any buffer, and values as deep as a raised limit allows, print whole.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'def a { string S = !interleave(!listsplat("0123456789", 100000), ""); }' >long.td
run 0 tdgen long.td
equal "$(tr -cd 7 <stdout | wc -c | tr -d ' ')" 100000
run 0 tdgen --dump-json long.td
equal "$(tr -cd 7 <stdout | wc -c | tr -d ' ')" 100000

awk 'BEGIN {
    depth = 100000
    printf "def a { "
    for (i = 0; i < depth; i++) printf "list<"
    printf "int"
    for (i = 0; i < depth; i++) printf ">"
    printf " L = "
    for (i = 0; i < depth; i++) printf "["
    printf "7"
    for (i = 0; i < depth; i++) printf "]"
    print "; }"
}' >deep.td
run 1 tdgen --dump-json deep.td
contains stderr --max-nesting
run 0 tdgen --max-nesting=250000 --dump-json deep.td
contains stdout '[[[[7]]]]'
