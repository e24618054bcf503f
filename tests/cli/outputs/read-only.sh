#!/bin/sh
# A read-only folder or file is an error, and keeps what it held.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mkdir locked
echo earlier >locked/file
echo earlier >file
chmod a-w locked file

# root gives up its right to ignore permissions, for the commands that follow "$@".
[ ! -w locked ] || set -- setpriv --bounding-set=-dac_override
"$@" test ! -w locked || skip 'this user may write anywhere'

echo 'def a;' >a.td
for output in locked/file file; do
    run 1 "$@" "$TDGEN" a.td -o $output
    contains stderr "cannot write '$output'"
    echo earlier | same $output
done
