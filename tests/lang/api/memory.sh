#!/bin/sh
# Nothing leaks, after success, after an error, or when any one allocation fails.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

set -- -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign,--wrap=free
need_wrap
run_library_test memory "$@"
