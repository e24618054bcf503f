#!/bin/sh
# Operands that look alike get different rules where their instructions differ.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers alike
