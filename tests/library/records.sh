#!/bin/sh
# Records, fields, types and values.
. "$TOP_SRCDIR/tests/library/inputs/lib.sh"

run_library_test records
