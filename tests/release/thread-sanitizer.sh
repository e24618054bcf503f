#!/bin/sh
# The library's tests pass under ThreadSanitizer.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need clang
export CC=clang CFLAGS='-O0 -g -fsanitize=thread' LDFLAGS=
echo 'int main(void) { return 0; }' >probe.c
{ build_program probe probe.c && ./probe; } || skip 'ThreadSanitizer does not run on this machine'

enter_release
run 0 ./configure --disable-shared
run 0 make -j"$jobs" liblang.la
TOP_BUILDDIR=$PWD tests/harness/run tests/lang/api/threads.sh tests/lang/api/contexts.sh \
    tests/lang/api/memory.sh
