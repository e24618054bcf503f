#!/bin/sh
# The example that ./quickstart runs.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 "$TOP_BUILDDIR/examples/buf-demo"
same stdout <<'EOF'
read       buffer_load_b128 v[4:7], v1, s[8:11], s3 offen offset:4*4 glc
parsed     BUFFER_LOAD_DWORDX4_OFFEN_gfx11
encoded    10 40 5c e0 01 04 42 03
decoded    buffer_load_b128 v[4:7], v1, s[8:11], s3 offen offset:16 glc
looked up  4 x BUFFER_LOAD_DWORD_OFFEN
EOF

run 1 "$TOP_BUILDDIR/examples/buf-demo" 'buffer_store_b8 v1, off, s[0:3], 0 offset:5000'
same stderr <<'EOF'
buffer_store_b8 v1, off, s[0:3], 0 offset:5000
                                          ^ offset 5000 is not in 0...4095
EOF
