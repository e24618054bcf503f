#!/bin/sh
# Nothing leaks, after success, after an error, or when any one allocation fails.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

set -- -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign,--wrap=free
echo 'int main(void) { return 0; }' >probe.c
build_program probe probe.c -Wl,--wrap=unused 2>/dev/null || skip 'the linker has no --wrap'
run_library_test memory "$@"
