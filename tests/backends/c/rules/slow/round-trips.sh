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

    # Without a suffix, the short form goes before the long one, and that before SDWA.
    ./drive <<'END'
//> cpu gfx900
//> assemble v_mul_f32 v1, v3, -s30 => 010005d1033d0040
//> cpu gfx1200,+real-true16
//> assemble v_cmpx_eq_u16 0, v12.l => 8018747d
END

    # A minus is a number's sign, though neg(63) would have a code and -63 has none.
    ./drive <<'END'
//> cpu gfx900
//> parse v_mul_f32_e64 v1, -63, v2 => error 19: src0 -63 does not fit
END

    # Memory reaches the accumulators only from gfx90a on.
    ./drive <<'END'
//> cpu gfx908
//> decode 00006cda02000001 => error: invalid instruction
//> cpu gfx90a
//> assemble ds_read_b32 a1, v2 => 00006cda02000001
END

    # In LLVM 23, bytes that gfx12's form for 16-bit halves refuses decode as the form for whole
    # registers, which drops the bit at fault.
    [ $tree = llvm-23 ] || round_trips '10000 loosely' gfx1200
done
