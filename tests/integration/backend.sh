#!/bin/sh
# The example back end builds through pkg-config, shared and static, and agrees with the script.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need pkg-config python3
backend=$TOP_SRCDIR/examples/backend
equal "tdgen $(pkg-config --modversion tdgen)" "$(tdgen --version)"

# pkg-config escapes the spaces in what it prints.
eval "set -- $(pkg-config --cflags --libs tdgen)"
build_program signatures "$backend/signatures.c" "$@"
set -- "$TOP_SRCDIR/td/buf/Buf.td"
run 0 env LD_LIBRARY_PATH="$TDGEN_LIBDIR" ./signatures "$1"
contains stdout '8 bytes) vdata:'
tdgen --dump-json "$1" | python3 "$backend/signatures.py" | same stdout

echo 'def a : Missing;' >bad.td
run 1 env LD_LIBRARY_PATH="$TDGEN_LIBDIR" ./signatures bad.td
contains stderr 'bad.td:1:9: error:'

[ -f "$TDGEN_LIBDIR/libtdgen.a" ] || exit 0
eval "set -- $(pkg-config --cflags --static --libs-only-other tdgen)"
build_program static "$backend/signatures.c" "$TDGEN_LIBDIR/libtdgen.a" "$@"
run 0 ./static "$TOP_SRCDIR/td/buf/Buf.td"
contains stdout '8 bytes) vdata:'
