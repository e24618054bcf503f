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

# Makes git ignore the user's settings, and any repository that the test runs in.
isolate_git() {
    need git
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CEILING_DIRECTORIES="$PWD"
    export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.invalid
    export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.invalid
    unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
}

# commit TAG [FOLDER]: commits everything in the repository, which is ./repo by default.
commit() {
    git -C "${2-repo}" add -A 2>/dev/null
    git -C "${2-repo}" commit -qm "$1"
    git -C "${2-repo}" tag "$1"
}
