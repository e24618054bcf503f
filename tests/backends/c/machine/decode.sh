#!/bin/sh
# The decoder: priorities, features, namespaces, errors and hooks.
. "$TOP_SRCDIR/tests/backends/c/machine/inputs/lib.sh"

generate toy
passes decode
