#!/bin/sh
# Tables of opcodes, and InstrMapping relations.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 tdgen --gen-c=. "$HERE/inputs/machine.td"
contains stderr "warning: the C name 'toy_inst' is taken, so this becomes 'toy_inst_2'"
check_header toy_tables.h -DTOY_IMPLEMENTATION
build_program machine "$HERE/inputs/machine.c"
./machine

# A header is the same whether it is written alone or with the others.
run 0 tdgen --gen-c-tables "$HERE/inputs/machine.td"
same toy_tables.h <stdout
