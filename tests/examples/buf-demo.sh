#!/bin/sh
# The example that ./quickstart runs.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 "$TOP_BUILDDIR/examples/buf-demo"
same stdout <<'EOF'
looked up  BUFFER_LOAD_DWORD_OFFEN x 4 = BUFFER_LOAD_DWORDX4_OFFEN_gfx11
printed    buffer_load_b128 v[4:7], v1, s[8:11], s3 offen offset:16 glc
encoded    10 40 5c e0 01 04 42 03
decoded    BUFFER_LOAD_DWORDX4_OFFEN_gfx11
EOF
