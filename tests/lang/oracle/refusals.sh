#!/bin/sh
# llvm-tblgen too refuses, or crashes on, each program that the language's cases call ill-formed.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need llvm-tblgen-22
awk -f "$HERE/../errors/inputs/split.awk" "$HERE"/../errors/inputs/*.cases
for program in *.td; do
    if LLVM_DISABLE_SYMBOLIZATION=1 llvm-tblgen-22 "$program" >/dev/null 2>&1; then
        cat "$program" >>accepted
    fi
done
[ ! -f accepted ] || fail "LLVM accepts: $(cat accepted)"
