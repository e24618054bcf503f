#!/bin/sh
# Each argument of tdgen_generate(), the imported library, and the version check.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need cmake make
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(package C)
find_package(tdgen ${WANTED} REQUIRED)
add_custom_command(OUTPUT made.td COMMAND ${CMAKE_COMMAND} -E touch made.td)
tdgen_generate(machine INPUT root.td PREFIX gpu OUTPUT_DIRECTORY "the headers" DEFINES WHOLE
               INCLUDE_DIRECTORIES "$ENV{TOP_SRCDIR}/td" "more td" OPTIONS --formats=Instruction
               DEPENDS made.td)
add_executable(signatures "$ENV{TOP_SRCDIR}/examples/backend/signatures.c")
target_link_libraries(signatures PRIVATE tdgen::libtdgen)
END
mkdir 'more td'
echo 'include "pisa/Pisa.td"' >'more td/part.td'
printf '#ifdef WHOLE\ninclude "made.td"\ninclude "part.td"\n#endif\n' >root.td

run 0 cmake -B build -DWANTED=1.0
run 0 cmake --build build
contains 'build/the headers/gpu_instrs.h' GPU_OP_ gpu_is_Instruction
run 0 build/signatures "$TOP_SRCDIR/td/buf/Buf.td" "$TOP_SRCDIR/td"
contains stdout BUFFER_LOAD

run 1 cmake -B build -DWANTED=999
contains stderr '"999"'
