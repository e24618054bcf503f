# shellcheck shell=sh
# agrees_with_rows PROGRAM CPU FILE: the program checks, encodes, prints and decodes each of the
# file's rows, which hold an instruction, its bytes and its text.
agrees_with_rows() {
    cut -f1 "$3" >instructions
    cut -f2 "$3" >bytes
    [ -s instructions ] || fail "$3 has no rows"

    "$1" check "$2" <instructions | sort -u >checked
    echo ok | same checked
    "$1" encode "$2" <instructions | same bytes
    "$1" decode "$2" <bytes | same instructions
    "$1" print "$2" <instructions | tr '\t' ' ' >printed
    cut -f3 "$3" | same printed
}
