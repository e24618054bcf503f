#!/bin/sh
# --write-if-changed touches a file only when its text differs.
. "$TOP_SRCDIR/tests/harness/lib.sh"

touch -t 200101010000 since
rewritten() {
    [ -n "$(find out -newer since)" ]
}

# The difference comes after more text than is compared at once.
write() {
    echo "foreach i = 1...9000 in def a#i; def z$1;" >in.td
    [ ! -f out ] || touch -t 200001010000 out
    shift
    tdgen in.td -o out "$@"
    tdgen in.td | same out
}

write 1 --write-if-changed
write 1 --write-if-changed
if rewritten; then fail 'an unchanged output was rewritten'; fi
write 2 --write-if-changed
rewritten
echo more >>out
write 2 --write-if-changed
rewritten
write 2
rewritten
holds_only . in.td out since
