#!/bin/sh
# An instruction takes the shortest form that reaches, and the search for that ends.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

# size LINE...: the bytes of a program for duo.
size() {
    printf '%s\n' "$@" | duo asm -o out.bin
    wc -c <out.bin | tr -d ' '
}

gives duo '10 ff 90 00 01 00' 'li r0, #255' 'li r0, #256'
gives duo '10 02' 'li r0, #end' end:
equal "$(size 'b end' '.space 28' end:)" 30
equal "$(size 'b end' '.space 30' end:)" 34
equal "$(size start: '.space 32' 'b start')" 34
equal "$(size start: '.space 34' 'b start')" 38

# Each reaches only if the other is short.
equal "$(size 'start: nop; nop' 'b end' '.space 26' 'b start' end:)" 34

# The last is too far, which puts each before it out of reach in turn.
awk 'BEGIN { for (i = 0; i < 300; i++) print "b l" i "\n.space 2\nl" i - 1 ":\n.space 22"; print ".space 40\nl299:" }' |
    sed 's/l-1/first/' >cascade.s
duo asm cascade.s -o out.bin
equal "$(wc -c <out.bin | tr -d ' ')" $((300 * 28 + 40))

# The operand needs the long form just when the instruction is short.
gives duo '90 00 00 fe' 'li r0, #258 - end' end:

refuses duo "1:3: 'end' is out of this instruction's reach" 'b end' '.space 5000' end:
refuses duo "1:3: 'end' is not a target that this instruction can name" 'b end' '.byte 0' end:
