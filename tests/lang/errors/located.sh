#!/bin/sh
# Each small program in inputs/*.cases gets the errors that its comments name, and no others.
# Blank lines part the programs; each is a case in the form that tests/README.md describes.
. "$TOP_SRCDIR/tests/harness/lib.sh"

awk -f "$HERE/inputs/split.awk" "$HERE"/inputs/*.cases
if ! sh "$TOP_SRCDIR/tests/harness/run" . >results; then
    fail "$(grep -v '^ok' results)"
fi
