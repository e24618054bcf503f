#!/bin/sh
# Numbers, branches and literals, in each direction.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers numbers
