#!/bin/sh
# Records, fields, types and values.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

run_library_test records
