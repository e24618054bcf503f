#!/bin/sh
# The machines in td/ read back whatever they print.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

build_driver "$TOP_SRCDIR/td/buf/Buf.td"
echo '//> random 200000' | ./drive

# A long jump to a place within a short one's reach is not told apart by its text.
build_driver "$TOP_SRCDIR/td/tiny8/Tiny8.td"
echo '//> random 2000 loosely' | ./drive

build_driver "$TOP_SRCDIR/td/pisa/Pisa.td"
./drive <<'EOF'
//> same - | LD_i32 %W4 %D0 -8 1 10 | ld.global.L1s.L2uc.L3c.32b %w4, [%d0 - 8];
//> same - | ST_i64 %D1 0 %D2 0 0 | st.64b [%d1], %d2;
//> same - | FMIN_bf16 %H0 %H1 %H2 5 | fmin.ftz.nanp.bf %h0, %h1, %h2;
//> same - | UCMP_i16_ri %P1 %H2 -3 5 | ucmp.ge.16b %p1, %h2, -3;
//> print FMIN_bf16 %H0 %H1 %H2 2 => error: immediate does not fit
EOF
