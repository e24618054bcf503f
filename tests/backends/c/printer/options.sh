#!/bin/sh
# --asmwriternum chooses the variant, and --only the instructions.
. "$TOP_SRCDIR/tests/backends/c/printer/inputs/lib.sh"

build_printer --asmwriternum=1
prints <<'END'
ADD %R0 %R2 1 => addl 1, r2, r0
END
run 1 tdgen --gen-c-printer --asmwriternum=2 "$HERE/inputs/toy.td"
contains stderr "toy.td:4:5: error: --asmwriternum is 2, but the AssemblyWriters of 'Toy' end at 1"

build_printer --only=Memory
prints aliases <<'END'
LOAD %R1 %R2 0 => load r1, (r2)
ADD %R0 %R0 0 => error -1
END
run 1 tdgen --gen-c-printer --only=Memroy "$HERE/inputs/toy.td"
contains stderr "'Memroy', which is not a class; did you mean 'Memory'?"

echo 'include "tdgen/Target.td" def Bare : Target;' >bare.td
tdgen --gen-c=. bare.td
check_header bare_printer.h -DBARE_IMPLEMENTATION
