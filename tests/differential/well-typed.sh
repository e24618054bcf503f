#!/bin/sh
# Generated programs give the same records as under llvm-tblgen.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need python3 llvm-tblgen-22
python3 "$HERE/run" --tdgen "$TDGEN" --count 150 --stop-after 1
