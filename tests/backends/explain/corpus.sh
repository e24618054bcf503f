#!/bin/sh
# On AMDGPU, a reader sees which line set the opcode's bits and which defm made the record.
. "$TOP_SRCDIR/tests/harness/lib.sh"
need_shared

llvm=$TDGEN_SHARED/corpus/llvm-21/llvm
target=$llvm/lib/Target/AMDGPU
line_of() {
    awk -v after="$1" -v text="$2" 'index($0, after) { seen = 1 }
        seen && index($0, text) { print NR; exit }' "$target/BUFInstructions.td"
}

run 0 tdgen explain -I "$llvm/include" -I "$target" "$target/AMDGPU.td" \
    BUFFER_LOAD_DWORD_OFFEN_gfx11.Inst
contains stdout 'sets bits 25-18 to 0b00010100' 'argument: 0x014 => 20' \
    "BUFInstructions.td:$(line_of 'multiclass MUBUF_Real_gfx11<' 'Inst{25-18}')  let Inst{25-18} = op" \
    "BUFInstructions.td:$(line_of 'multiclass MUBUF_Real_AllAddr_gfx11_Impl2<' _OFFEN)  defm _OFFEN"
