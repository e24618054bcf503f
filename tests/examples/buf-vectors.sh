#!/bin/sh
# td/buf agrees with every gfx1100 vector, and describes no real opcode that the vectors lack.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$TOP_SRCDIR/tests/examples/inputs/rows.sh"
need_shared

grep '^gfx1100' "$TDGEN_SHARED/vectors/amdgpu.tsv" | cut -f2-4 >rows
agrees_with_rows "$TOP_BUILDDIR/examples/mc-buf" gfx1100 rows

tdgen --print-enums --class=BUF_Real "$TOP_SRCDIR/td/buf/Buf.td" | tr -s ', ' '\n' | sort >described
cut -d' ' -f1 instructions | grep -v _INV_ | sort -u | same described
