#!/bin/sh
# The scanner's short cut gives flex's lexemes: on random text, on our files, and on the corpus if
# that is there.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# shellcheck disable=SC2086 # each variable holds several words
$CC $CFLAGS -I"$TOP_SRCDIR/lang" -o scanner "$HERE/inputs/scanner.c" \
    "$TOP_BUILDDIR/.libs/liblang.a" $LDFLAGS
./scanner
find "$TOP_SRCDIR/td" "$TOP_SRCDIR/tests/lang" -name '*.td' -exec ./scanner {} +
if [ -d "$TDGEN_SHARED/corpus" ]; then
    find "$TDGEN_SHARED/corpus/" -name '*.td' -exec ./scanner {} +
fi
