#!/bin/sh
# td/tiny8's program assembles, with a short and a long jump, and comes back from its bytes.
. "$TOP_SRCDIR/tests/harness/lib.sh"

machine=$TOP_SRCDIR/td/tiny8/Tiny8.td
tdgen asm "$machine" "$TOP_SRCDIR/td/tiny8/sum.s" -o sum.bin
equal "$(od -An -tx1 -N16 sum.bin | tr -d ' \n')" d0410a911bfc00490112fa080f000000
equal "$(od -An -tx1 -j256 sum.bin | tr -d ' \n')" 40ff080f0000

tdgen disasm "$machine" sum.bin >again.s
contains again.s 'clr r0' 'dec r1' 'jnz .L3' 'jc .L100'
tdgen asm "$machine" again.s -o again.bin
cmp sum.bin again.bin
