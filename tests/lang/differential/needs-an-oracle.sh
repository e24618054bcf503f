#!/bin/sh
# A run in which the oracle answers nothing, so that every program is set aside, does not pass.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need python3
printf '#!/bin/sh\ncat >/dev/null\nexit 3\n' >broken
chmod +x broken
run 1 python3 "$HERE/run" --tdgen "$TDGEN" --oracle ./broken --count 5
contains stdout 'too few of the programs were compared'
