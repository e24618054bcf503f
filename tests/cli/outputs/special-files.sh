#!/bin/sh
# Links are followed, and devices, pipes and open descriptors are written in place.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'def a;' >a.td
tdgen a.td >expected

mkdir real links
ln -s ../real/file links/dangling
ln -s links/dangling chain
tdgen a.td -o chain
same real/file <expected
echo earlier >real/file
tdgen a.td -o chain
same real/file <expected
[ -L chain ] || fail 'the first link was replaced'
[ -L links/dangling ] || fail 'the second link was replaced'
ln -s loop loop
run 1 tdgen a.td -o loop

run 0 tdgen a.td -o /dev/null --write-if-changed
tdgen a.td -o /dev/stdout | same expected
tdgen a.td -o - | same expected
{
    echo before
    tdgen a.td -o /dev/stdout
    echo after
} >joined
{ echo before && cat expected && echo after; } | same joined
tdgen a.td -o /dev/fd/3 3>descriptor
same descriptor <expected

mkfifo pipe
tdgen a.td -o pipe &
same expected <pipe
wait $!
[ -p pipe ] || fail 'the pipe was replaced'
