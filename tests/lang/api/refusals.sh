#!/bin/sh
# The library does without a second thread and mapped pages.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

need_wrap
run_library_test refusals -Wl,--wrap=pthread_create,--wrap=mmap,--wrap=mmap64
