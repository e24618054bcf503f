#!/bin/sh
# Fields that name no operand, in a description that is written for decoding.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate for_decoding
passes for_decoding
