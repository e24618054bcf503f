#!/bin/sh
# Labels, data with its reasons, and the options that change the text.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

echo '1000 2002 ffff 201d 9001 0005 b000 0001 2005 2010 3001 a000' >code.hex
run 0 duo disasm code.hex
same stdout <<'END'
.L0:
    clr r0
    b .L6
    .byte 0xff, 0xff                    // invalid instruction
.L6:
    b .L0
    .byte 0x90, 0x01, 0x00, 0x05        // li r1, #5: would assemble to 11 05
    .byte 0xb0, 0x00, 0x00, 0x01        // ODD: no rule or hook for the operand $x (Mystery, printMystery, decodeMystery)
    b 10                                // -> 0x1a
    b -32                               // -> 0xfffffffffffffff2
    .byte 0x30, 0x01                    // invalid instruction
    .byte 0xa0, 0x00                    // truncated instruction
END
contains stderr 'warning: 1 instruction became data for want of a rule'

echo '1000 201f' >loop.hex
duo disasm loop.hex --address=0x10000 --addresses --bytes --no-aliases >loop.s
same loop.s <<'END'
    .org 0x10000
.L10000:
    li r0, #0                           // 00010000: 10 00
    b .L10000                           // 00010002: 20 1f
END
equal "$(duo asm --hex loop.s)" '10 00 20 1f'
equal "$(duo disasm loop.hex --no-labels | xargs)" 'clr r0 b -2 // -> 0x0'
equal "$(echo 0010 | duo disasm --endian=little | xargs)" 'clr r0'
equal "$(echo 3001 | duo disasm --cpu=large | xargs)" 'mul r1'
run 1 duo disasm loop.hex --address=0xfffffffffffffffe
contains stderr 'runs past the last address'

# A target may lie inside an instruction, or at the very end.
echo '2002 9000 0100 2001' | duo disasm >inside.s
same inside.s <<'END'
    b .L4
    .equ .L4, . + 2
    li r0, #256
    b .L8
.L8:
END

# With a label, this branch would become short, and then reach.
printf 'b 32\n.fill 14, 2, 0x100\n' | duo asm -o long.bin
duo disasm long.bin >long.s
contains long.s 'b 32  '
duo asm long.s | cmp - long.bin

duo disasm --json code.hex >code.json 2>stderr
contains code.json \
    '{"instructions":[{"address":0,"bytes":"1000","label":".L0","text":"clr r0","opcode":"LI","operands":[{"name":"r","register":"R0"},{"name":"x","value":0}]},' \
    '"text":"b .L6","opcode":"B","operands":[{"name":"x","value":4}],"target":6}' \
    '{"address":4,"bytes":"ffff","text":null,"opcode":null,"problem":"invalid","reason":"invalid instruction"}' \
    '"problem":"assembles-otherwise"' '"opcode":"ODD","problem":"missing-rule"' '"problem":"truncated"'
equal "$(duo disasm --json </dev/null)" '{"instructions":[]}'

echo 1105 ffff | duo disasm --layout >diagram
same diagram <<'END'
LI: 16 bits
li r1, #5

 15    10 9    8 7          0
+--------+------+------------+
| 000100 | r=01 | x=00000101 |
+--------+------+------------+

  r  r1
  x  5
END
echo ffff | run 1 duo disasm --layout
contains stderr 'there is no instruction to draw: invalid instruction'
run 1 duo disasm --layout </dev/null
run 2 duo disasm --layout --json code.hex
run 2 duo disasm --hex --raw code.hex
