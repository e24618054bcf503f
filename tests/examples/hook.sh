#!/bin/sh
# The example of a hook, which works beside a rule.
. "$TOP_SRCDIR/tests/harness/lib.sh"

tdgen --gen-c=. "$TOP_SRCDIR/examples/hook/Parity.td"
build_program parity -O0 "$TOP_SRCDIR/examples/hook/parity.c"
run 0 ./parity 'step 1' 'step 3' 'step -2'
same stdout <<'EOF'
8301  step 1
0303  step 3
83fe  step -2
EOF
run 1 ./parity 'step 128'
contains stderr 'immediate does not fit'
