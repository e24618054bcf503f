#!/bin/sh
# Encodings written as dags.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate variable
passes variable
