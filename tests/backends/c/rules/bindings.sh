#!/bin/sh
# The precedence of rules, and the errors for an operand that has none.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers bindings
