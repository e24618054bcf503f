#!/bin/sh
# ninja reads the names in a depfile.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need ninja
# shellcheck disable=SC2016 # the dollar sign is part of the name
folder='a b#c$d:e=f%g[1]'
mkdir "$folder"
echo 'def a;' >"$folder/part.td"
touch -t 200001010000 "$folder/part.td"
echo 'include "part.td"' >main.td
cat >build.ninja <<'END'
rule tdgen
  command = "$$TDGEN" -I "$$FOLDER" $in -o $out -d out.d
  depfile = out.d
build the$ output: tdgen main.td
END
export FOLDER="$folder"
run 0 ninja
run 0 ninja
contains stdout 'no work to do'
touch -t 203701010000 "$folder/part.td"
run 0 ninja -n
lacks stdout 'no work to do'
