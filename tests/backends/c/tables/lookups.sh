#!/bin/sh
# Enums, rows and look-ups of every kind, compiled and run.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 tdgen --gen-c=. "$HERE/inputs/shop.td"
same stderr </dev/null
equal "$(echo ./*.h)" ./shop_tables.h
check_header shop_tables.h
check_header shop_tables.h -DSHOP_IMPLEMENTATION
build_program shop "$HERE/inputs/shop.c"
./shop

tdgen --gen-c-tables "$HERE/inputs/shop.td" | same shop_tables.h
