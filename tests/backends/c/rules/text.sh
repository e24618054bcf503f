#!/bin/sh
# The rules that only a machine without bytes needs.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers text
