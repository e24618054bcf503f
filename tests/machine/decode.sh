#!/bin/sh
# The decoder: priorities, features, namespaces, errors and hooks.
. "$TOP_SRCDIR/tests/machine/inputs/lib.sh"

generate toy
passes decode
