#!/bin/sh
# The libraries export only what is theirs, and import nothing that prints or exits.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

need nm readelf
readelf -sW "$TOP_BUILDDIR/.libs/liblang.a" | awk '$5 == "GLOBAL"' >globals
awk '$7 == "UND" { print $8 }' globals >imported
contains imported malloc
if grep -Ex '_*(exit|Exit|abort|assert_fail|stderr|v?[fd]?printf(_chk)?|f?puts|f?putc|putchar|f?write|perror)' \
    imported; then
    fail 'the library may print or exit'
fi

# An archive cannot hide its inner names, so they must not clash with a program's own.
if awk '$7 != "UND" { print $8 }' globals | grep -Ev '^(td_|__)'; then
    fail 'these names lack the prefix td_'
fi

[ -f "$TOP_BUILDDIR/.libs/libtdgen.so" ] || skip 'the shared library was not built'
nm -P -D --defined-only "$TOP_BUILDDIR/.libs/libtdgen.so" | cut -d ' ' -f 1 | grep -v '^_' >exported
public_functions | same exported
