#!/bin/sh
# --formats gives predicates and views for classes and for bit fields.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 tdgen --gen-c=. --formats=Memory,Slow --formats=Bare,Memory "$HERE/inputs/toy.td"
same stderr </dev/null
check_header toy_instrs.h -DTOY_IMPLEMENTATION
build_program views "$HERE/inputs/views.c"
./views

run 1 tdgen --gen-c-instrs --formats=Memroy "$HERE/inputs/toy.td"
contains stderr "--formats names 'Memroy', but no instruction" "did you mean 'Memory'?"
for name in Unused isCall Size; do
    run 1 tdgen --gen-c-instrs --formats=$name "$HERE/inputs/toy.td"
    contains stderr "no instruction has that class or sets that bit"
done
