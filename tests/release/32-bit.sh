#!/bin/sh
# tdgen works where pointers have 32 bits.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need i686-linux-gnu-gcc qemu-i386
check_other_system qemu-i386 --host=i686-linux-gnu CC=i686-linux-gnu-gcc
