#!/bin/sh
# The larger of LLVM's targets, by their installed rules, read back whatever they print.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

# round_trips MANNER CPU...
round_trips() {
    manner=$1
    shift
    for cpu; do printf '//> cpu %s\n//> random %s\n' "$cpu" "$manner"; done | ./drive
}

for tree in llvm-21 llvm-23; do
    build_llvm_driver $tree LoongArch
    round_trips 50000 la464

    # With C, a long instruction may be assembled as the short one that means the same.
    build_llvm_driver $tree RISCV
    round_trips 100000 generic-rv32,+m,+a,+f,+d generic-rv64,+m,+a,+f,+d,+v,+zba,+zbb,+zbs
    round_trips '20000 loosely' generic-rv32,+f,+d,+c generic-rv64,+f,+d,+c

    # Random bits make much that no assembler takes, and some operands have no rule.
    build_llvm_driver $tree AMDGPU
    round_trips '10000 loosely' gfx600 gfx700 gfx803 gfx900 gfx90a gfx942 gfx1030 gfx1100

    # In LLVM 23, bytes that gfx12's form for 16-bit halves refuses decode as the form for whole
    # registers, which drops the bit at fault.
    [ $tree = llvm-23 ] || round_trips '10000 loosely' gfx1200
done
