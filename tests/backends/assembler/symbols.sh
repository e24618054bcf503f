#!/bin/sh
# Labels, constants, expressions and comments.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

gives tiny8 '10 03 00 10 fd' 'a: jmp b' halt 'b: c : jmp a'
gives tiny8 '40 06 40 07 40 08' 'mov r0, A' '.equ A, B - 1' 'mov r0, B' '.set B, C - 1' 'C = 8' 'mov r0, C'
gives tiny8 '07 0e 01 ff 0a 41 06' ".byte 1 + 2 * 3, (1 | 6) << 1, 7 % 2, -1, '\\n', 'A', ."
gives tiny8 '10 00 10 04 10 fc 10 00' '1: jmp 1b' 'jmp 1f' 'jmp 1b' '1: jmp 1b'
gives tiny8 '10 00 10 fe' 'jmp .' 'here = . - 2' 'jmp here'
gives tiny8 '' '' '  ; nothing' 'end:'

# To a branch, a label is an address, and a plain number is the operand itself.
gives tiny8 '00 10 05 10 fe' 'a: halt' 'N = 5' 'jmp N' 'B = a + 1' 'jmp B'

# A chain of constants may have any length.
awk 'BEGIN { print ".2byte c0"; for (i = 0; i < 20000; i++) print "c" i " = c" i + 1 " + 1"; print "c" i " = 0" }' >chain.s
equal "$(tiny8 asm --hex chain.s)" '20 4e'

# A label may look like a mnemonic. One that looks like a register yields to it, with a warning.
gives tiny8 '00 10 ff' 'halt: halt' 'jmp halt'
gives tiny8 '00 10 00 81 01' halt 'r1: jmp r1' 'mov r0, r1' '.byte r1'
contains stderr "in.s:2:1: warning: 'r1' is also a register"
gives duo '41 07' 'x = 7' 'r1 = x'

gives tiny8 '00 01 23 3b 00' 'halt # a /* b' '/* c' '*/ ret // d' '.ascii "#;" ; e' '/**/halt/**/'
gives duo '11 05 01 00 01 00 00 03' '# a' 'x: #b' 'li r1, #5 # c; nop' 'nop; nop #d' '.word 3 #e'
printf '\357\273\277halt\r\nret' >dos.s
equal "$(tiny8 asm --hex dos.s)" '00 01'
printf 'halt # a\rret\r' >cr.s
equal "$(tiny8 asm --hex cr.s)" '00 01'
refuses tiny8 "3:5: unknown symbol 'x'" "$(printf 'halt\r\nret\rjmp x')"

refuses tiny8 "2:5: unknown symbol 'lop'; did you mean 'loop'?" loop: 'jmp lop'
refuses tiny8 "1:11: unknown symbol 'x'" '.byte 1 + x'
refuses tiny8 "1:5: unknown symbol '1b'" 'jmp 1b' 1:
refuses tiny8 "3:1: 'a' is already defined, on line 1" a: halt a:
refuses tiny8 "2:6: 'a' is already defined, on line 1" 'a = 1' '.equ a, 1'
refuses tiny8 "1:5: 'a' is defined in terms of itself" 'a = a'
refuses tiny8 "3:5: 'b' is defined in terms of itself" '.byte a' 'a = b + 1' 'b = a'
refuses tiny8 "2:5: unknown symbol 'nothing'" '.byte a' 'a = nothing' 'mov r0, a'
refuses tiny8 "1:7: expected a divisor other than 0" 'a = 1 / 0'
refuses tiny8 "1:1: '1a' cannot be the name of a symbol" 1a:
refuses tiny8 "1:1: '.' cannot be the name of a symbol" '. = 4'
refuses tiny8 "1:6: expected a name" '.equ , 1'
refuses tiny8 "1:8: expected ','" '.equ a 1'
refuses tiny8 "1:7: expected the end of the statement" 'a = 1 2'
refuses tiny8 "2:1: this comment has no end" halt '/* ret'
refuses tiny8 "1:71: expected less nesting" ".byte $(printf '%0100d' 0 | tr 0 '(')"
printf 'halt\n\0' >nul.s
run 1 tiny8 asm nul.s
contains stderr 'nul.s:2:1: error: this is not text'

# A broken expression is not read again at each level.
printf '.byte %s\n' "$(printf '%020d' 0 | sed 's/0/1+1|1*(/g')" >broken.s
run 1 tiny8 asm broken.s
