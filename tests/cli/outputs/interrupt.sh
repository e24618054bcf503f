#!/bin/sh
# A signal leaves the earlier output whole, and only a kill can leave a temporary file.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'def a;' >a.td
mkdir out
echo earlier >out/file
mkfifo unread

# The run stalls with its output staged, waiting for a reader of its depfile.
stop_with() {
    "$TDGEN" a.td -o out/file -d unread &
    tries=0
    while [ -z "$(find out -name '.tdgen-*' -size +0)" ]; do
        tries=$((tries + 1))
        [ $tries -lt 5000 ] || { kill $! && fail 'no output was staged'; }
    done
    kill -s "$1" $!
    status=0
    wait $! || status=$?
    equal "$(kill -l $status)" "$1"
    echo earlier | same out/file
}

for signal in TERM HUP USR1 USR2 VTALRM; do
    stop_with $signal
    holds_only out file
done
stop_with KILL
