# shellcheck shell=sh
. "$TOP_SRCDIR/tests/harness/lib.sh"

# generate DESCRIPTION [OPTION...]: writes the headers of inputs/DESCRIPTION.td, without a warning.
generate() {
    generate_input=$HERE/inputs/$1.td
    shift
    run 0 tdgen --gen-c=. "$@" "$generate_input"
    same stderr </dev/null
}

# passes PROGRAM [ARGUMENT...]: builds inputs/PROGRAM.c on those headers, and runs it.
passes() {
    build_program "$1" "$HERE/inputs/$1.c"
    passes_program=$1
    shift
    "./$passes_program" "$@"
}
