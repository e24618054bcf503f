#!/bin/sh
# The libraries export only what is theirs, and import nothing that prints or exits.
. "$TOP_SRCDIR/tests/library/inputs/lib.sh"

need nm
archive=$TOP_BUILDDIR/.libs/liblang.a
nm -P -u "$archive" | cut -d ' ' -f 1 >imported
contains imported malloc
if grep -Ex '_*(exit|Exit|abort|assert_fail|stderr|v?[fd]?printf(_chk)?|f?puts|f?putc|putchar|f?write|perror)' \
    imported; then
    fail 'the library may print or exit'
fi

# An archive cannot hide its inner names, so they must not clash with a program's own.
if nm -P -g "$archive" | grep -E '^[A-Za-z][^ ]* [BDRT] ' | grep -v '^td_'; then
    fail 'these names lack the prefix td_'
fi

[ -f "$TOP_BUILDDIR/.libs/libtdgen.so" ] || skip 'the shared library was not built'
nm -P -D --defined-only "$TOP_BUILDDIR/.libs/libtdgen.so" | cut -d ' ' -f 1 | grep -v '^_' >exported
public_functions | same exported
