# shellcheck shell=sh
# Helpers for the tests of libtdgen.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# run_library_test NAME [FLAG...]: builds inputs/NAME.c, and runs it there. All must pass in silence.
run_library_test() {
    name=$1
    shift
    cp "$TOP_SRCDIR/lang/tdgen.h" .
    build_program "$name" "$HERE/inputs/$name.c" "$TOP_BUILDDIR/.libs/liblang.a" -pthread "$@"
    scratch=$PWD
    (cd "$HERE/inputs" && "$scratch/$name") >output 2>&1 || fail "$name failed: $(cat output)"
    same output </dev/null
}

# The functions that tdgen.h declares, in byte order.
public_functions() {
    sed -n '/^typedef/!s/^[a-z][a-z_ ]*[ *]\(td_[a-z_]*\)(.*/\1/p' "$TOP_SRCDIR/lang/tdgen.h" | sort
}

need_wrap() {
    echo 'int main(void) { return 0; }' >probe.c
    build_program probe probe.c -Wl,--wrap=unused 2>/dev/null || skip 'the linker has no --wrap'
}
