#!/bin/sh
# Constant operands decode, and the check refuses whatever the bytes would lose.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

run 0 tdgen --gen-c=. "$HERE/inputs/losses.td"
equal "$(grep -c warning: stderr)" 2
passes losses
passes lossless 4000 >pairs
[ "$(cat pairs)" -gt 10000 ] || fail "too few instructions passed the check"
