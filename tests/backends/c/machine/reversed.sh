#!/bin/sh
# isLittleEndianEncoding.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate reversed
passes reversed
