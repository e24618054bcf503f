#!/bin/sh
# The inline code of our own machines agrees with the general encoder and decoder.
. "$TOP_SRCDIR/tests/backends/inline/inputs/lib.sh"

agrees '' little 2000 "$TOP_SRCDIR/examples/rv32i/RV32I.td"
same stderr </dev/null
contains counts 'deferred 0'

# One run lints agree.c.
unset CLANG_TIDY
agrees '' big 1000 "$TOP_SRCDIR/td/tiny8/Tiny8.td"
same stderr </dev/null
contains counts 'deferred 0'

agrees '' little 200 "$TOP_SRCDIR/td/buf/Buf.td"
check_header t_inline.h
