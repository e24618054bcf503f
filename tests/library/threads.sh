#!/bin/sh
# Contexts at work in several threads at once.
. "$TOP_SRCDIR/tests/library/inputs/lib.sh"

run_library_test threads
