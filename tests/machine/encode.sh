#!/bin/sh
# The encoder and the check, with and without hooks.
. "$TOP_SRCDIR/tests/machine/inputs/lib.sh"

generate toy
passes encode
