#!/bin/sh
# Each header is clean C and C++, with all that a description can hold and with nothing.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

for description in base toy; do
    generate $description
    for part in instrs encoder decoder; do
        check_header toy_$part.h -DTOY_IMPLEMENTATION
    done
done
check_header toy_decoder.h
check_header toy_decoder.h -DTOY_IMPLEMENTATION -O2

# Without hooks, or with one instruction, an optimiser knows much about the tables.
for description in modes reversed; do
    generate $description
    check_header toy_encoder.h -DTOY_IMPLEMENTATION -O2 -include toy_decoder.h
done

# The parser brings the printer with it, and rules leave less of the code dead.
tdgen --gen-c=. "$TOP_SRCDIR/td/tiny8/Tiny8.td"
check_header tiny8_parser.h -DTINY8_IMPLEMENTATION
