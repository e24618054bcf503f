#!/bin/sh
# Sources, options and diagnostics.
. "$TOP_SRCDIR/tests/library/inputs/lib.sh"

run_library_test contexts
