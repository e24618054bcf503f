#!/bin/sh
# Raw bytes and hexadecimal text, from files and from pipes.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

for text in '11 05 01 00' 11050100 '0x11 0x5 0X01 0x0' '[0x11,0x05,0x01,0x00]' '"\x11\x05\x01\x00"' \
    '0x1105, 0x0100' '1000: 1105  # li
0x1002: 01 00 ; nop'; do
    equal "$(printf %s "$text" | duo disasm | xargs)" 'li r1, #5 nop'
done
equal "$(printf '11 05 # li\r01 00\r' | duo disasm --hex | xargs)" 'li r1, #5 nop'
equal "$(echo 0x0541 | tiny8 disasm | xargs)" 'mov r1, 5'
equal "$(printf '\021\005' | duo disasm | xargs)" 'li r1, #5'
equal "$(printf 0100 | duo disasm --raw | duo asm --hex)" '30 31 30 30'
equal "$(printf 01 | tiny8 disasm --hex | xargs)" ret
equal "$(duo disasm </dev/null)" ''

# refuses_hex TEXT ERROR: nothing is written.
refuses_hex() {
    echo "$1" | run 1 duo disasm
    contains stderr "<stdin>:$2"
    same stdout </dev/null
}
refuses_hex '11 05 0g' '1:8: error: this is not a hexadecimal digit; for raw bytes, give --raw'
refuses_hex "$(printf '11\r\n05\r105')" '3:1: error: an odd number of digits'
refuses_hex '11 05
105' '2:1: error: an odd number of digits'
refuses_hex "$(printf '11\302\24005 01 00 01 00')" '1:3: error: this is not a hexadecimal digit'
refuses_hex '11 0x' '1:5: error: this is not a hexadecimal digit'
refuses_hex '11 05: 01' '1:6: error: this is not a hexadecimal digit'
refuses_hex 0x110501001105010011 '1:1: error: a number with 0x has at most 16 digits'
run 1 duo disasm .
contains stderr "cannot read '.'"

# One long word, and instructions that straddle the blocks in which it is read.
awk 'BEGIN { printf "0100"; for (i = 0; i < 40000; i++) printf "90001234" }' >long.hex
duo disasm long.hex -o long.s
equal "$(grep -c 'li r0, #4660$' long.s)" 40000
duo asm long.s | duo disasm | cmp - long.s

# Without labels, a pipe is answered before it ends. With them, --max-steps bounds its copy.
equal "$(yes 0100 | duo disasm --no-labels | head -n 1)" '    nop'
yes 0100 | run 1 duo disasm --max-steps=100000
contains stderr --max-steps
