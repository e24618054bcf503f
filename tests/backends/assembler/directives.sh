#!/bin/sh
# Each directive, and what it refuses.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

gives tiny8 '80 ff 34 12 fe ff 01 00 02 00' '.byte -128, 255' '.2byte 0x1234' '.half -2' '.SHORT 1' '.hword 2'
gives tiny8 '01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00' '.word 1' '.long 2' '.int 3' '.4byte 4'
for name in 8byte quad dword; do
    gives duo 'fe 02 03 04 05 06 07 08' ".$name 0xfe02030405060708"
done
gives duo '12 34' '.word 0x1234'
gives tiny8 '61 22 5c 0a 00 41 ff 62 00 00 63 00' '.ascii "a\"\\", "\n\0\x41\377"' '.asciz "b", ""' '.string "c"'
gives tiny8 '00 00 07 00 09 09' '.space 2' '.skip 1, 7' '.zero 1' '.space 0' '.space N, 9' 'N = 2'
gives duo '01 02 01 02 00 00' '.fill 2, 2, 0x102' '.fill 2'
gives tiny8 '01' .text '.globl f' '.type f, @function' 'f: ret' '.size f, . - f'

gives tiny8 '01 00 00 00 01' ret '.align 4' '.align 4' ret
gives tiny8 '01 07 07 07' ret '.p2align 2, 7' '.balign 16, , 3' '.balign 0'
gives duo '05 00 01 00 80 00 00 00' '.byte 5' '.align 3'

# An .org that comes before all bytes says where they start, unless --address does.
gives tiny8 '00 01 ee ee 04' '.org 0x100' 'a: .2byte a' '.org a + 4, 0xee' '.byte . - a'
printf '.org 0x102\n.2byte .\n' >origin.s
equal "$(tiny8 asm --hex --address=0x100 origin.s)" '00 00 02 01'
gives tiny8 '01' '.org 0xffffffffffffffff' ret

run 0 tiny8 asm --hex "$HERE/inputs/everything.s"
head -n 3 stdout >start
same start <<'END'
40 07 48 01 12 fe 11 04 4d f7 18 96 00 61 3b 62
41 0a 41 00 78 0a ff 17 34 12 02 01 02 01 00 00
00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
END

refuses tiny8 '1:10: 256 does not fit in 1 byte' '.byte 1, 256'
refuses tiny8 '1:8: -32769 does not fit in 2 bytes' '.2byte -32769'
refuses tiny8 '1:7: expected a number of at most 64 bits' '.quad 0x10000000000000000'
refuses tiny8 '1:9: expected a number' '.byte 1,'
refuses tiny8 '1:9: expected the end of the statement' '.byte 1 2'
refuses tiny8 '1:8: expected a string in double quotes' '.ascii 5'
refuses tiny8 '1:8: this string has no end' '.ascii "a'
for escape in q 400 x x100 ''; do
    refuses tiny8 '1:9: this escape stands for no byte' ".ascii \"\\$escape"
done
refuses tiny8 '1:8: the size -1 is not in 0...1073741824' '.space -1'
refuses tiny8 '1:11: 300 does not fit in 1 byte' '.space 1, 300'
refuses tiny8 '1:10: the size 9 is not in 1...8' '.fill 1, 9'
refuses tiny8 '1:8: the alignment 3 is not a power of two' '.align 3'
refuses tiny8 '1:10: the power 31 is not in 0...30' '.p2align 31'
refuses tiny8 "2:6: '.org' cannot go back from 0x2 to 0x1" '.2byte 0' '.org 1'
refuses tiny8 '1:8: this cannot depend on a label that comes later' '.space N' 'N = end + 1' end:
refuses tiny8 '2:6: a program may have at most 1073741824 bytes' ret '.org 1 << 40'
refuses tiny8 '2:1: a program may have at most 1073741824 bytes' '.space 1 << 30' ret ret
refuses tiny8 '3:1: this lies past the last address' '.org -1' ret ret
refuses tiny8 "1:1: unknown directive '.bytes'; did you mean '.byte'?" '.bytes 1'
refuses tiny8 "1:1: '.macro' is not supported: there are no object files, sections, relocations or macros" '.macro m'
