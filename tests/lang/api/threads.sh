#!/bin/sh
# Contexts at work in several threads at once.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

run_library_test threads
