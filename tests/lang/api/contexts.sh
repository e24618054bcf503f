#!/bin/sh
# Sources, options and diagnostics.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

run_library_test contexts
