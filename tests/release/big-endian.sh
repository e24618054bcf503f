#!/bin/sh
# tdgen works on a big-endian machine.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need s390x-linux-gnu-gcc qemu-s390x
check_other_system qemu-s390x --host=s390x-linux-gnu CC=s390x-linux-gnu-gcc
