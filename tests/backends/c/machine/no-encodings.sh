#!/bin/sh
# A decoder that has no encodings says so.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate effects
passes no_encodings
