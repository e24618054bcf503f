#!/bin/sh
# An alias applies by its operands, its priority and its predicates.
. "$TOP_SRCDIR/tests/backends/c/printer/inputs/lib.sh"

build_printer --asmwriternum=0

prints aliases <<'END'
ADD %R1 %R2 0 => mv r1, r2
ADD %R0 %R0 0 => nop
ADD %R1 %R1 0 => mv r1, r1
ADD %R1 %R1 1 => bump r1
ADD %R0 %R2 1 => add r0, r2, 1.first
ADD %R2 %R2 1 => add r2, r2, 1.first
ADD %R1 %R2 9 => add r1, r2, 9.first
ADD %R1 %R2 %NoRegister => add r1, r2, .first
ADD %R2 %R2 7 => add r2, r2, 7.first
ADD %R2 %R2 8 => better
INC %R1 %R1 -1 => inc r1, -1
LOAD %R1 %R2 0 => load r1, (r2)
END

prints aliases +fast <<'END'
INC %R1 %R1 -1 => dec r1
END

# These need hooks, and are passed over without them.
prints aliases <<'END'
ADD %R1 %R0 5 => add r1, r0, 5.first
ADD %R2 %R1 -1 => add r2, r1, -1.first
LOAD %R0 %R2 4 => load r0, r2, 4
END
prints aliases hooks <<'END'
ADD %R1 %R0 5 => li r1, #5
ADD %R1 %R0 0 => mv r1, r0
ADD %R1 %R0 500 => add r1, r0, #500.first
ADD %R2 %R1 -1 => mask r2, 0xffffffffffffffff
LOAD %R0 %R2 4 => peek r2+4
END
