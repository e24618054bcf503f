#!/bin/sh
# The Meson example.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need meson ninja
enter_example meson
run 0 meson setup 'build folder'
check_rebuilds 'build folder/planets' ninja -C 'build folder' -j 4
