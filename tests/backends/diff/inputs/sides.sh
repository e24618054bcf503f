# shellcheck shell=sh
# What the tests of tdgen diff share.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# Source text that both sides start with.
COMMON=

# sides STATUS OLD NEW [OPTION...]: compares two source texts, and demands that exit status.
sides() {
    sides_status=$1
    printf '%s\n' "$COMMON" >common.td
    printf 'include "common.td"\n%s\n' "$2" >old.td
    printf 'include "common.td"\n%s\n' "$3" >new.td
    shift 3
    run "$sides_status" tdgen diff old.td new.td "$@"
}

# verdict TEXT: the report's first line starts so.
verdict() {
    case $(head -n 1 stdout) in
    "$1"*) ;;
    *) fail "expected the verdict '$1' in: $(cat stdout)" ;;
    esac
}

fits_a_screen() {
    [ "$(wc -l <stdout)" -le 40 ] || fail "the report has $(wc -l <stdout) lines"
}
