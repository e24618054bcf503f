#!/bin/sh
# The example for plain make.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need make
enter_example make
check_rebuilds ./planets make -j 4

rm generated/planets_tables.h
run 0 make -j 4
