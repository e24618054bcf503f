#!/bin/sh
# Programs with labels have the bytes that llvm-mc gives them, and come back from disasm.
. "$TOP_SRCDIR/tests/backends/assembler/inputs/lib.sh"

need_shared
mc=$(command -v llvm-mc-22 || command -v llvm-mc) || skip 'llvm-mc is not installed'
need python3
llvm=$TDGEN_SHARED/corpus/llvm-21/llvm

# The section .text of a 64-bit ELF file.
cat >text.py <<'END'
import struct, sys
elf = sys.stdin.buffer.read()
order = "<" if elf[5] == 1 else ">"
table, size, count = struct.unpack_from(order + "Q10xHH", elf, 40)
for section in range(count):
    flags, offset, length = struct.unpack_from(order + "8xQ8xQQ", elf, table + section * size)
    if flags & 4:
        sys.stdout.buffer.write(elf[offset : offset + length])
END

# agrees TARGET PROGRAM TRIPLE FEATURES OPTION...
agrees() {
    target=$1 program=$HERE/inputs/llvm/$2
    "$mc" -triple="$3" -mattr="$4" -filetype=obj "$program" -o expected.o
    python3 text.py <expected.o >expected.bin
    shift 4
    set -- --no-warn-on-unused-template-args -I "$llvm/include" -I "$llvm/lib/Target/$target" \
        "$llvm/lib/Target/$target/$target.td" "$@"
    tdgen asm "$@" "$program" -o actual.bin
    cmp expected.bin actual.bin
    tdgen disasm "$@" actual.bin | tdgen asm "$@" | cmp - expected.bin
}

agrees RISCV riscv.s riscv64 +c --cpu=generic-rv64,+c
agrees BPF bpf.s bpfel '' --cpu=generic
agrees BPF bpf.s bpfeb '' --cpu=generic --endian=big

# refuses_label TARGET CPU TEXT: the label's address is not the number that the instruction needs.
refuses_label() {
    echo "here: $3 here" >label.s
    run 1 tdgen asm --no-warn-on-unused-template-args -I "$llvm/include" -I "$llvm/lib/Target/$1" \
        "$llvm/lib/Target/$1/$1.td" --cpu="$2" label.s
    contains stderr "error: 'here' is an address, and no RuleBranch says"
}

refuses_label BPF generic call
refuses_label RISCV generic-rv64 'auipc a0,'
# shellcheck disable=SC2016
refuses_label LoongArch la464 'pcaddi $a0,'
