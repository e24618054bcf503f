#!/bin/sh
# The encoder and the check, with and without hooks.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate toy
passes encode
