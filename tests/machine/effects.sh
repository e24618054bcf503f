#!/bin/sh
# Loads, stores and side effects that are inferred from patterns.
. "$TOP_SRCDIR/tests/machine/inputs/lib.sh"

generate effects
passes effects
