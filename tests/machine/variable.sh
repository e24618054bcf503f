#!/bin/sh
# Encodings written as dags.
. "$TOP_SRCDIR/tests/machine/inputs/lib.sh"

generate variable
passes variable
