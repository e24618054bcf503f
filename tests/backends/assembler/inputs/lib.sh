# shellcheck shell=sh
# Helpers for the tests of asm and disasm.
. "$TOP_SRCDIR/tests/harness/lib.sh"

DUO=$TOP_SRCDIR/tests/backends/assembler/inputs/Duo.td
TINY8=$TOP_SRCDIR/td/tiny8/Tiny8.td

# duo COMMAND ARGUMENT..., and likewise tiny8: asm or disasm for that machine.
duo() {
    duo_command=$1
    shift
    tdgen "$duo_command" "$DUO" --cpu=small "$@"
}

tiny8() {
    tiny8_command=$1
    shift
    tdgen "$tiny8_command" "$TINY8" "$@"
}

# gives MACHINE HEX LINE...: the program has those bytes.
gives() {
    gives_machine=$1 gives_hex=$2
    shift 2
    printf '%s\n' "$@" >in.s
    run 0 "$gives_machine" asm --hex in.s
    equal "$(xargs <stdout)" "$gives_hex"
}

# refuses MACHINE 'LINE:COLUMN: MESSAGE' LINE...: that is the program's only error.
refuses() {
    refuses_machine=$1 refuses_error=$2
    shift 2
    printf '%s\n' "$@" >in.s
    run 1 "$refuses_machine" asm in.s
    equal "$(sed -n 's/^in\.s:\(.*\) error:/\1/p' stderr)" "$refuses_error"
    same stdout </dev/null
}
