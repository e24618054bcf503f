# shellcheck shell=sh
. "$TOP_SRCDIR/tests/harness/lib.sh"

INLINE_INPUTS=$TOP_SRCDIR/tests/backends/inline/inputs

# Turns the signatures in t_inline.h into the calls that agree.c makes.
list_calls() {
    awk -F'[ (]' '
        /^static inline size_t t_emit_/ {
            name = substr($4, 8); emit = ""
            sub(/^[^(]*\(uint8_t \*bytes/, ""); sub(/\)$/, "")
            count = split($0, words, /,? /)
            for (i = 2; i < count; i += 2)
                emit = emit ", as_" words[i] "(named(inst, \"" words[i + 1] "\"))"
            printf "%sINSTRUCTION(%s, (bytes%s), (bytes, capacity%s))\n", end, name, emit, emit
            end = "END\n"; position = 0
        }
        /^static inline [a-z0-9_]* t_get_/ { printf "GETTER(%d, %s, %s)\n", position++, $3, $4 }
        END { printf "%s", end }' t_inline.h >calls.h
}

# agrees CPU ENDIAN TRIES ARGUMENT...: the inline code that these arguments give agrees with the
# general encoder and decoder. Leaves tdgen's warnings in ./stderr, and the counts in ./counts.
agrees() {
    agrees_cpu=$1 agrees_endian=$2 agrees_tries=$3
    shift 3
    run 0 tdgen --gen-c=. --gen-c-inline -o t_inline.h --prefix=t --cpu="$agrees_cpu" \
        --endian="$agrees_endian" "$@"
    list_calls
    build_program agree -O0 "$INLINE_INPUTS/agree.c"
    ./agree "$agrees_cpu" "$agrees_endian" "$agrees_tries" >counts
}

# llvm_agrees TARGET CPU ENDIAN [OPTION...]
llvm_agrees() {
    need_shared
    llvm=$TDGEN_SHARED/corpus/llvm-21/llvm
    llvm_target=$1 llvm_cpu=$2 llvm_endian=$3
    shift 3
    agrees "$llvm_cpu" "$llvm_endian" 50 --rules=auto --no-warn-on-unused-template-args "$@" \
        -I "$llvm/include" -I "$llvm/lib/Target" -I "$llvm/lib/Target/$llvm_target" \
        "$llvm/lib/Target/$llvm_target/$llvm_target.td"
}
