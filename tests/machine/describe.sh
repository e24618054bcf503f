#!/bin/sh
# Names, register classes, descriptors, features and CPUs.
. "$TOP_SRCDIR/tests/machine/inputs/lib.sh"

generate toy
passes describe
