#!/bin/sh
# The options of asm, its outputs, and its errors.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

cat >good.s <<'END'
N = 3
start:  li r1, #N   # three

        .ascii "0123456789"
        .space 20
        b start
END
duo asm good.s -o good.bin
equal "$(od -An -tx1 -N3 good.bin | xargs)" '11 03 30'
duo asm <good.s | cmp - good.bin
duo asm - --listing=good.lst <good.s | cmp - good.bin
same good.lst <<'END'
                               N = 3
0000  11 03                    start:  li r1, #N   # three

0002  30 31 32 33 34 35 36 37          .ascii "0123456789"
000a  38 39
000c  00 00 00 00 00 00 00 00          .space 20
0014  00 00 00 00 00 00 00 00 ...
0020  20 10                            b start
END
duo asm good.s --listing | same good.lst
duo asm good.s --listing -o again.bin | same good.lst
cmp good.bin again.bin
printf 'nop // \033[2J\n' | duo asm --listing >escaped
contains escaped 'nop // \x1B[2J'

equal "$(echo 'li r1, #.; .word 1' | duo asm --hex --endian=little --address=16)" '10 11 01 00'
equal "$(echo 'mul r1' | duo asm --hex --cpu=large)" '30 01'
equal "$(echo 'mul r1' | duo asm --hex --cpu=small,+mul)" '30 01'

# Every bad line is reported, in order, and then nothing is written.
cat >bad.s <<'END'
a: nopp
a: li r1, #70000
   mul r1
   odd 5
END
run 1 duo asm bad.s -o good.bin --listing=bad.lst
same stderr <<'END'
bad.s:1:4: error: unknown instruction 'nopp'; did you mean 'nop'?
a: nopp
   ^
bad.s:2:1: error: 'a' is already defined, on line 1
a: li r1, #70000
^
bad.s:2:12: error: x 70000 is not in 0...65535
a: li r1, #70000
           ^
bad.s:3:4: error: this instruction needs the feature mul
   mul r1
   ^
bad.s:4:8: error: no rule or hook for the operand $x (Mystery, printMystery, decodeMystery)
   odd 5
       ^
END
cmp good.bin again.bin
[ ! -e bad.lst ] || fail 'a listing was left'
awk 'BEGIN { for (i = 0; i < 10010; i++) print ".x" }' >many.s
run 1 duo asm many.s
equal "$(grep -c 'many.s:.*error:' stderr)" 10000
contains stderr 'stopping after 10000 errors'

refuses duo "1:1: 'call' has no encoding of its own; write the instructions that it stands for" 'call 4'
refuses duo "1:9: '%lo' is not supported: there are no relocations" 'li r1, #%lo(4)'

cp good.s kept.s
run 1 duo asm good.s -o good.s
cmp good.s kept.s
run 1 duo asm missing.s
contains stderr "cannot read 'missing.s'"
run 1 duo asm .
contains stderr "cannot read '.'"

for command in asm disasm; do
    run 2 tdgen $command "$DUO" good.s
    contains stderr 'say which CPU' 'large small'
    run 2 tdgen $command "$DUO" --cpu=larg good.s
    contains stderr "unknown CPU 'larg'; did you mean 'large'?" 'large small'
    run 2 tdgen $command "$DUO" --cpu=small,+mull good.s
    contains stderr "unknown feature 'mull'; did you mean 'mul'?"
    run 2 tdgen $command "$DUO" --cpu=small,mul good.s
    contains stderr "did you mean '+mul'?"
    run 2 tiny8 $command --cpu=any good.s
    contains stderr 'the description has no CPUs'
    for bad in --address=-1 --address=0x --address=99999999999999999999 --endian=middle extra.s; do
        run 2 duo $command "$bad" good.s
    done
    run 2 tdgen $command
    run 2 tdgen $command -
done
