#!/bin/sh
# Assembly strings, with and without hooks.
. "$TOP_SRCDIR/tests/backends/c/printer/inputs/lib.sh"

build_printer --asmwriternum=0
check_header toy_printer.h
check_header toy_printer.h -DTOY_IMPLEMENTATION

prints <<'END'
ADD %R0 %R2 -9223372036854775808 => add r0, r2, -9223372036854775808.first
INC %Nameless %Nameless 1 => inc Nameless, 1
INC %NoRegister %NoRegister 1 => inc , 1
LOAD %R1 %R2 8 => load r1, r2, 8
TAG 5 => tag 5_5
CALL 1 => call 1;
CALL 1 %R1 2 => call 1, r1, 2;
PUSH %R0 %R1 => push {r0, r1}
RET => ret
RET %R0 %R1 => ret r0, r1
EMPTY =>
UNKNOWN => error -1
ADD %R0 %R1 => error -3
LOAD %R0 %R1 => error -3
ADD %R0 %Unknown 1 => error -5
END

prints abi <<'END'
ADD %R0 %R2 1 => add zero, r2, 1.first
END

prints hooks <<'END'
ADD %R0 %R1 0 => add r0, r1, #0.first
LOAD %R1 %R2 8 => load r1, r2+8
TAG 5 => tag high/8/6/other_/8/6/other
TAG -5 => error -6
CALL 1 %R1 2 => call #1, r1, #2;
PUSH %R0 %R1 => push {r0r1}
END

echo ESCAPES | ./print >text
# shellcheck disable=SC2016 # the dollars are text
printf '%s\n\t|\n' '{a|b} $1 $2 \ "??/" */' | same text
equal "$(echo LONG 7 | ./print | cut -c 4995-)" 4567897
