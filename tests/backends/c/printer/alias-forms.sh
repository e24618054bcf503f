#!/bin/sh
# An alias may give an operand's parts as a dag, and a register for each hardware mode.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 tdgen --gen-c=. "$HERE/inputs/alias_forms.td"
same stderr </dev/null
check_header toy_printer.h -DTOY_IMPLEMENTATION
build_program alias_forms "$HERE/inputs/alias_forms.c"
./alias_forms
