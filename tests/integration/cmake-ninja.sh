#!/bin/sh
# The CMake example, with the generator for Ninja.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need cmake ninja
enter_example cmake
run 0 cmake -G Ninja -B 'build folder'
check_rebuilds 'build folder/planets' cmake --build 'build folder' -j 4
