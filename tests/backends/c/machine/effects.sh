#!/bin/sh
# Loads, stores and side effects that are inferred from patterns.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate effects
passes effects
