#!/bin/sh
# Groups, in each direction.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers groups
