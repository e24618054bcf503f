#!/bin/sh
# Registers, rows, ranges and conditions, in each direction.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers choices
