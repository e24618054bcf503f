# shellcheck shell=sh
# Helpers for test scripts. Any command that fails, fails the test.
set -eu

: "${CC:=cc}" "${CFLAGS=}" "${LDFLAGS=}"

# What generated headers must compile under.
STRICT_FLAGS='-Wall -Wextra -Wpedantic -Werror'

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

skip() {
    printf '%s\n' "$*"
    exit 77
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# need PROGRAM...: skips the test unless all are installed.
need() {
    for need_program; do
        have "$need_program" || skip "$need_program is not installed"
    done
}

need_shared() {
    [ -d "$TDGEN_SHARED/corpus" ] || skip "no corpus in $TDGEN_SHARED"
}

# True in a build with AddressSanitizer, which cannot run under `ulimit -v`.
sanitized() {
    case $CFLAGS in *-fsanitize=*address*) true ;; *) false ;; esac
}

tdgen() {
    "$TDGEN" "$@"
}

# run STATUS COMMAND...: keeps its output in ./stdout and ./stderr, and demands that exit status.
run() {
    run_wanted=$1
    run_status=0
    shift
    "$@" >stdout 2>stderr || run_status=$?
    [ "$run_status" -eq "$run_wanted" ] ||
        fail "$*: exit status $run_status, expected $run_wanted
$(cat stderr)"
}

# contains FILE TEXT...: each text is in some line of the file.
contains() {
    contains_file=$1
    shift
    for contains_text; do
        grep -qF -e "$contains_text" "$contains_file" ||
            fail "$contains_file lacks: $contains_text
$(head -n 60 "$contains_file")"
    done
}

# lacks FILE TEXT...: no text is in any line of the file.
lacks() {
    lacks_file=$1
    shift
    [ -f "$lacks_file" ] || fail "there is no $lacks_file"
    for lacks_text; do
        if grep -F -e "$lacks_text" "$lacks_file"; then fail "$lacks_file holds: $lacks_text"; fi
    done
}

# same FILE: the file holds exactly what standard input does.
same() {
    diff -u - "$1" || fail "$1 is not as expected"
}

# equal ACTUAL EXPECTED
equal() {
    [ "$1" = "$2" ] || fail "got '$1', expected '$2'"
}

# build_program OUTPUT ARGUMENT...: compiles strict C99 with the build's compiler and flags, and so
# with its sanitizers. Headers in the scratch folder are found. With CLANG_TIDY set, it
# also lints the project's own sources, which make sense only beside the headers that the test made.
build_program() {
    for build_program_argument; do
        case ${CLANG_TIDY:+lint}:$build_program_argument in
        lint:"$TOP_SRCDIR"/*.c)
            # The analyzer cannot read constant tables, so it must not follow calls into the headers.
            "$CLANG_TIDY" --quiet "$build_program_argument" -- -std=c99 -I. -I"$TOP_SRCDIR/lang" \
                -Xclang -analyzer-config -Xclang ipa=none
            ;;
        esac
    done
    # shellcheck disable=SC2086 # each variable holds several words
    $CC $CFLAGS -std=c99 $STRICT_FLAGS -I. -o "$@" $LDFLAGS
}

# check_header HEADER [FLAG...]: the header, included twice, is clean C99 and C++ for each compiler
# that is installed, optimising too. Pass -D<PREFIX>_IMPLEMENTATION to check its definitions.
check_header() {
    printf '#include "%s"\n' "$1" "$1" >check_header.c
    echo 'extern int check_header;' >>check_header.c
    shift
    check_header_compilers='gcc clang g++ clang++'
    have gcc || have clang || check_header_compilers=$CC
    for check_header_compiler in $check_header_compilers; do
        have "$check_header_compiler" || continue
        case $check_header_compiler in
        *++) check_header_language='-x c++ -std=c++11' ;;
        *) check_header_language='-std=c99' ;;
        esac
        # shellcheck disable=SC2086 # each variable holds several words
        $check_header_compiler $check_header_language -O2 $STRICT_FLAGS -I. "$@" \
            -c -o check_header.o check_header.c || fail "$check_header_compiler refuses the header"
    done
}

# holds_only FOLDER NAME...: the folder has those entries, in byte order, and no hidden others.
holds_only() {
    holds_only_found=$(ls -A "$1")
    shift
    equal "$holds_only_found" "$(printf '%s\n' "$@")"
}
