#!/bin/sh
# The CMake example, with the generator for make.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need cmake make
enter_example cmake
run 0 cmake -G 'Unix Makefiles' -B 'build folder'
check_rebuilds 'build folder/planets' cmake --build 'build folder' -j 4
