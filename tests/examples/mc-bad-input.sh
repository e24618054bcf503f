#!/bin/sh
# The mc driver answers each bad line with one error and goes on; bad usage ends it.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mc=$TOP_BUILDDIR/examples/mc-buf
store='BUFFER_STORE_DWORD_OFFSET_gfx11 %VGPR0 %SGPR0_SGPR1_SGPR2_SGPR3'

{
    echo
    echo NOPE
    echo "$store %NOPE 0 0 0"
    echo "$store 0 1z 0 0"
    echo "$store 0 18446744073709551616 0 0"
    echo "$store $(seq 100 | tr '\n' ' ')"
    seq 10000 | tr -d '\n'
    echo
    printf '%s' "$store 0 0x10 0 0"
} | "$mc" encode gfx1100 >answers
same answers <<'EOF'
error: unknown opcode
error: unknown opcode: NOPE
error: unknown register: %NOPE
error: not a 64-bit number or a %register: 1z
error: not a 64-bit number or a %register: 18446744073709551616
error: too many operands
error: the line is too long
100068e000000080
EOF

printf '%s\n' 0000b0e0000000000 xx 0000b0e000000000ff '00 00 b0 e0 00 00 00 00' |
    "$mc" decode generic >answers
same answers <<'EOF'
error: expected pairs of hex digits
error: expected pairs of hex digits
error: bytes are left after: BUFFER_GL1_INV_gfx11
BUFFER_GL1_INV_gfx11
EOF

# 65 is no inline constant, an offset has 12 bits, and soffset is no vector register.
printf '%s\n' "$store 65 0 0 0" "$store 0 4096 0 0" "$store %VGPR0 0 0 0" |
    "$mc" check | cut -d: -f1,2 >answers
printf 'error: operand %s\n' 2 3 2 | same answers

run 2 "$mc" assemble gfx1100
contains stderr 'usage: mc-buf'
run 2 "$mc" encode gfx9999
contains stderr "unknown CPU or feature in 'gfx9999'"
