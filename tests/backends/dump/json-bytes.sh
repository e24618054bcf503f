#!/bin/sh
# Any bytes give valid JSON: controls are escaped, and bad UTF-8 becomes U+FFFD.
. "$TOP_SRCDIR/tests/harness/lib.sh"

printf 'def a { string S = "\001\010\033\177|\377|\342\202|\355\240\200|\360\237\230\200"; }\n' >in.td
printf 'def "k\376" { int Lost = 1; } def "k\377"; def "k\360\237\230\200";\n' >>in.td
run 0 tdgen --dump-json in.td
bad=$(printf '\357\277\275')
smile=$(printf '\360\237\230\200')
contains stdout "\"S\":\"\\u0001\\u0008\\u001b$(printf '\177')|$bad|$bad|$bad$bad$bad|$smile\""

# Keys are sorted, and made distinct, after the repair.
grep -q "\"k$bad\":{.*\"k$smile\":{" stdout || fail 'the keys are out of order'
lacks stdout Lost
