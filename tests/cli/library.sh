#!/bin/sh
# The program finds its .td library in a build tree, and in an installation that has moved.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'include "tdgen/Tables.td"' >main.td
run 0 tdgen main.td
contains stdout 'class GenericTable'

mkdir -p moved/bin moved/share/tdgen/tdgen
cp "$TDGEN" moved/bin/tdgen
echo 'def from_the_moved_library;' >moved/share/tdgen/tdgen/Tables.td
run 0 moved/bin/tdgen main.td
contains stdout from_the_moved_library
