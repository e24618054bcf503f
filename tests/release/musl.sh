#!/bin/sh
# tdgen works with the musl C library.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need musl-gcc
check_other_system env CC=musl-gcc
