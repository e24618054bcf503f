#!/bin/sh
# One thread and a little memory are enough, and more address space never hurts.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

! sanitized || skip "AddressSanitizer cannot run in a small address space"
awk 'BEGIN { print "class C<int n> { int N = n; }"
             for (i = 0; i < 10000; i++) printf "def D%d : C<%d>;\n", i, i }' >input.td
run 0 tdgen input.td -o expected
for ADDRESS_SPACE in 40000 60000 100000 120000 165000 250000 400000 500000 600000; do
    run 0 confined input.td
    same stdout <expected
done

# The default limits fit in the usual stack of 8 MiB, and higher ones are refused in good order.
ADDRESS_SPACE=200000
# shellcheck disable=SC3045 # dash, bash and busybox all have this option
ulimit -s 8192 || skip "the stack cannot be 8 MiB"
runaway --max-recursion 'class R<int n> { int V = R<!add(n, 1)>.V; } def X : R<0>;'
echo 'def op; def X { dag D = !foldl((op), !range(9000), d, i, (op d)); }' >input.td
run 0 confined input.td
run 0 confined show input.td X
runaway 'too deep for the stack' 'def op; defvar v = !foldl((op), !range(200000), d, i, (op d));' \
    --max-nesting=1000000
runaway 'too deep for the stack' 'class R<int n> { int V = R<!add(n, 1)>.V; } def X : R<0>;' \
    --max-recursion=1000000
