#!/bin/sh
# Damaged programs are refused exactly where llvm-tblgen refuses them.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need python3 llvm-tblgen-22
python3 "$HERE/run" --tdgen "$TDGEN" --count 150 --stop-after 1 --mutate
