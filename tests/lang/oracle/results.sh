#!/bin/sh
# The expected outputs of the language's cases are what llvm-tblgen prints.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need llvm-tblgen-22
for expected in "$HERE"/../*/*.out; do
    set -- "$@" "${expected%.out}.td"
done
if ! UPDATE='' TDGEN=llvm-tblgen-22 sh "$TOP_SRCDIR/tests/harness/run" "$@" >results; then
    fail "$(grep -v '^ok' results)"
fi
