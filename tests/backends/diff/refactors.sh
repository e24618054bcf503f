#!/bin/sh
# Four changes to LLVM's AMDGPU and R600 descriptions.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

need_shared

# overlay STATUS SIDE NAME TREE ROOT [OPTION...]
overlay() {
    status=$1 side=$2 changed=$TDGEN_SHARED/corpus/refactors/$3 llvm=$TDGEN_SHARED/corpus/$4/llvm
    root=$llvm/lib/Target/AMDGPU/$5
    shift 5
    run "$status" tdgen diff --no-warn-on-unused-template-args -I "$llvm/include" \
        -I "$llvm/lib/Target/AMDGPU" "--$side-include" "$changed" "$root" "$root" "$@"
    fits_a_screen
}

overlay 0 old buf-base-class llvm-16 AMDGPU.td --with-records --tables --instrs
verdict 'Same values: 1542 reshaped, of'
contains stdout 'records; no difference in' 'table items; no difference in' \
    '1326 records reshaped: gain the superclass BUF_Pseudo' \
    '216 records reshaped: gain the superclass BUF_Pseudo; gain the fields lds and IsBufferInv'

overlay 0 old buf-impl-wrappers llvm-21 AMDGPU.td
verdict 'Same values: 570 reshaped, of'
contains stdout '570 records reshaped: lose the superclass MUBUF_Real_gfx11'

overlay 1 old bfe-patterns llvm-21 R600.td
verdict 'Different: 1 changed, of'
contains stdout 'PatternToMatch: loses its outer (i32 ...)'

overlay 1 new buf-wrong-bit llvm-21 AMDGPU.td --with-records --instrs
verdict 'Different: 316 changed, of'
contains stdout '316 records changed: Inst{54} and Inst{55}' \
    '316 instructions changed: Inst{54} and Inst{55}'

# An upgrade of LLVM, with no flags.
run 1 tdgen diff "$TDGEN_SHARED"/corpus/llvm-2[13]/llvm/lib/Target/BPF/BPF.td
fits_a_screen
contains stdout 'By class' 'By file' 'Removed: ' 'Added: '
