# shellcheck shell=sh
. "$TOP_SRCDIR/tests/harness/lib.sh"

# build_printer [OPTION...]: generates toy.td's headers, and builds ./print from them.
build_printer() {
    run 0 tdgen --gen-c=. "$@" "$HERE/inputs/toy.td"
    same stderr </dev/null
    build_program print "$HERE/inputs/print.c"
}

# prints [WORD...]: each line of input is "INSTRUCTION => TEXT". Tabs count as spaces.
prints() {
    cat >cases
    sed 's/ =>.*//' cases | ./print "$@" >texts
    tr '\t' ' ' <texts >printed
    sed 's/.* => *//' cases | same printed
}
