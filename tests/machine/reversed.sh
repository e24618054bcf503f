#!/bin/sh
# isLittleEndianEncoding.
. "$TOP_SRCDIR/tests/machine/inputs/lib.sh"

generate reversed
passes reversed
