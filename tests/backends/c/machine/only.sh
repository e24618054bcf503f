#!/bin/sh
# --only leaves instructions out of the encoder and the decoder, but not out of the descriptors.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate toy --only=ThreeRegs
passes only
