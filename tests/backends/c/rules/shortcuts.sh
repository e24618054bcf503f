#!/bin/sh
# The edges of what a prepared configuration looks up. The driver tries each both ways.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers shortcuts
