#!/bin/sh
# examples/rv32i emits a program and runs it, and needs no implementation of any header.
. "$TOP_SRCDIR/tests/harness/lib.sh"

example=$TOP_SRCDIR/examples/rv32i
tdgen --gen-c-instrs -o rv32i_instrs.h "$example/RV32I.td"
tdgen --gen-c-inline -o rv32i_inline.h "$example/RV32I.td"
build_program sieve "$example/main.c" "$example/emitter.c" "$example/emulator.c"
equal "$(./sieve)" '303 primes are below 2000'

# compiles STATEMENT [FLAG]
compiles() {
    printf '#include "rv32i_inline.h"\nvoid f(uint8_t *p);\nvoid f(uint8_t *p) { %s; }\n' "$1" >use.c
    shift
    $CC -std=c99 -I. "$@" -c use.c 2>errors
}

compiles 'rv32i_emit_ADD(p, RV32I_HW_X1, RV32I_HW_X2, RV32I_HW_X7)'
if compiles 'rv32i_emit_ADD(p, RV32I_HW_X1, RV32I_HW_X2, 7)'; then fail 'took 7 for x7'; fi
if compiles 'rv32i_emit_ADDI(p, RV32I_HW_X1, RV32I_HW_X2, RV32I_HW_X7)'; then fail 'took x7 for 7'; fi

compiles 'char small[sizeof(rv32i_inst) <= 72 ? 1 : -1]' -DRV32I_VARIADIC_SPARE=0

run 1 tdgen --gen-c-inline --cpu=z80 "$example/RV32I.td"
contains stderr "unknown CPU 'z80'"
run 1 tdgen --gen-c-inline --only=Register "$example/RV32I.td"
contains stderr 'no instruction is left'
run 2 tdgen --gen-c=. --cpu=z80 "$example/RV32I.td"
tdgen --gen-c-inline --only=Branch -o branches.h "$example/RV32I.td"
contains branches.h rv32i_emit_BEQ
lacks branches.h rv32i_emit_ADD

# Views of formats belong to the other header, and change nothing here.
tdgen --gen-c-inline --formats=Instruction -o with-formats.h "$example/RV32I.td"
cmp rv32i_inline.h with-formats.h
