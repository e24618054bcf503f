#!/bin/sh
# Seeded properties of the encoder and the decoder together.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate toy
passes round_trip
passes lossless 2000 >pairs
[ "$(cat pairs)" -gt 10000 ] || fail "too few instructions passed the check"
passes random_bytes 50000 >round_trips
[ "$(cat round_trips)" -gt 5000 ] || fail "too few of the random bytes were instructions"
