#!/bin/sh
# No room, or a closed pipe, fails the run and leaves the earlier files whole.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'foreach i = 1...50000 in def a#i;' >big.td
mkdir out
echo earlier >out/file

limited() {
    (ulimit -f 8 && tdgen "$@")
}
run 1 limited big.td -o out/file
contains stderr "cannot write 'out/file'"
echo earlier | same out/file
holds_only out file

if [ -c /dev/full ]; then
    run 1 tdgen big.td -o out/file -d /dev/full
    contains stderr "cannot write '/dev/full'"
    echo earlier | same out/file
    holds_only out file
    run 1 sh -c '"$@" >/dev/full' - "$TDGEN" --version
    contains stderr 'cannot write standard output'
fi

{ tdgen big.td 2>stderr || echo $? >status; } | head -n 1 >/dev/null
echo 1 | same status
same stderr </dev/null
