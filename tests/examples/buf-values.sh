#!/bin/sh
# td/buf gives the bytes and text that llvm-mc 22 gave for some instructions of our own choosing.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$TOP_SRCDIR/tests/examples/inputs/rows.sh"

agrees_with_rows "$TOP_BUILDDIR/examples/mc-buf" gfx1100 "$HERE/inputs/gfx1100.tsv"
