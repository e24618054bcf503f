# shellcheck shell=sh
. "$TOP_SRCDIR/tests/harness/lib.sh"

RULES_INPUTS=$TOP_SRCDIR/tests/backends/c/rules/inputs

# Every case builds the same drive.c, so one lints it.
[ "${0##*/}" = numbers.sh ] || unset CLANG_TIDY

# build_driver ARGUMENT...: builds ./drive, which drive.c describes, on the headers that tdgen writes
# with these arguments. It runs too briefly for optimising to pay.
build_driver() {
    run 0 tdgen --gen-c=. --prefix=t -I "$RULES_INPUTS" "$@"
    build_program drive -O0 "$RULES_INPUTS/drive.c"
}

# answers NAME: the machine in inputs/NAME.td draws no warning, and answers the requests in it.
answers() {
    build_driver "$HERE/inputs/$1.td"
    same stderr </dev/null
    ./drive <"$HERE/inputs/$1.td"
}

# build_llvm_driver TREE TARGET [OPTION...]: for a target in the corpus, with its installed rules.
build_llvm_driver() {
    need_shared
    llvm=$TDGEN_SHARED/corpus/$1/llvm
    llvm_target=$2
    shift 2
    build_driver --rules=auto --no-warn-on-unused-template-args -I "$llvm/include" "$@" \
        -I "$llvm/lib/Target" -I "$llvm/lib/Target/$llvm_target" \
        "$llvm/lib/Target/$llvm_target/$llvm_target.td"
}
