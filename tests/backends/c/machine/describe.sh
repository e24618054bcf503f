#!/bin/sh
# Names, register classes, descriptors, features and CPUs.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate toy
passes describe
