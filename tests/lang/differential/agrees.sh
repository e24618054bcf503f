#!/bin/sh
# On generated programs, tdgen gives llvm-tblgen's records, and refuses what it refuses.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need python3 llvm-tblgen-22
for kind in typed mutated loose; do
    python3 "$HERE/run" --tdgen "$TDGEN" --kind "$kind" --count 120 --stop-after 1
done
