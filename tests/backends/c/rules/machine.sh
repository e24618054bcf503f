#!/bin/sh
# The rules of a machine as a whole.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers machine
answers struct
answers plain-registers
