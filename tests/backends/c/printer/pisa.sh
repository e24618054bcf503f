#!/bin/sh
# Every instruction of PISA prints.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need_shared
llvm=$TDGEN_SHARED/corpus/pisa/llvm
run 0 tdgen --gen-c=. --prefix=t --no-warn-on-unused-template-args -I "$llvm/include" \
    -I "$llvm/lib/Target/PISA" "$llvm/lib/Target/PISA/PISA.td"
same stderr </dev/null
build_program print_all "$HERE/inputs/print_all.c"
./print_all >texts
lacks texts '$'
contains texts 'extract_0_i32_v16i32_r => extract.0.32b'
