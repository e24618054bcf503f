#!/bin/sh
# Encodings and register classes by hardware mode, and additional encodings.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate modes
passes modes
