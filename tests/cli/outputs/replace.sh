#!/bin/sh
# An output is replaced only on success, keeps its mode, and never replaces an input.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mkdir out
echo 'def part;' >part.td
echo 'include "part.td"' >good.td
echo 'def a : Absent;' >bad.td

echo earlier >out/file
chmod 640 out/file
run 1 tdgen bad.td -o out/file -d out/file.d
run 1 tdgen good.td -o out/file --print-records --print-enums --class=Absent
run 1 tdgen good.td -o out/file -d absent/file.d
contains stderr "cannot write 'absent/file.d'"
run 1 tdgen good.td -o out/file -d out/file
contains stderr 'two outputs'
echo earlier | same out/file
holds_only out file

run 0 tdgen good.td -o out/file
tdgen good.td | same out/file
equal "$(find out/file -perm 640)" out/file
(umask 027 && tdgen good.td -o out/new)
equal "$(find out/new -perm 640)" out/new

run 1 tdgen good.td -o out
contains stderr "cannot write 'out'"
run 1 tdgen good.td -o ''
run 1 tdgen good.td -o ./good.td
contains stderr 'would replace the input'
run 1 tdgen good.td -o part.td
echo 'def part;' | same part.td
