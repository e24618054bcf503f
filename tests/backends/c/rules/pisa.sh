#!/bin/sh
# Intel's PISA, by its installed rules: each text of the vectors is read back to an instruction that
# prints the same, and so is what real code is made of.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

build_llvm_driver pisa PISA
awk -F'\t' '!/^#/ { print "//> cpu " $1; print "//> reprint " $4 " => " $4 }' \
    "$TDGEN_SHARED/vectors/pisa.tsv" | ./drive
./drive <"$HERE/inputs/pisa.txt"
