#!/bin/sh
# LLVM's BPF, by its installed rules, has llvm-mc's bytes and text in both byte orders.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

need llvm-mc-22
build_llvm_driver llvm-21 BPF -d deps
contains deps tdgen/Machines/BPF.td
awk -F'\t' '$6 ~ /(^|,)assemble/ { print $4 }' "$TDGEN_SHARED/vectors/bpf-code.tsv" >program.s

# requests TRIPLE: from llvm-mc's lines, such as "r1 = 2  # encoding: [0xb7,0x01,...]".
requests() {
    llvm-mc-22 -triple="$1" -mcpu=v4 -show-encoding program.s | awk -F'# encoding: ' 'NF == 2 {
        gsub(/0x|[][,]/, "", $2); gsub(/[ \t]+/, " ", $1); gsub(/^ | $/, "", $1)
        print "//> assemble " $1 " => " $2
        print "//> disassemble " $2 " => " $1
    }' >requests
    equal "$(($(wc -l <requests)))" "$((2 * $(wc -l <program.s)))"
    cat requests
    echo '//> random 5000'
}

{
    echo '//> cpu v4'
    requests bpfel
    echo '//> set big-endian'
    requests bpfeb
} >all
./drive <all
