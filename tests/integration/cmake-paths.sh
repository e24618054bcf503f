#!/bin/sh
# With either generator, a root without includes and a path with punctuation build once for an edit.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need cmake make ninja
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(paths NONE)
find_package(tdgen REQUIRED)
tdgen_generate(alone INPUT alone.td)
tdgen_generate(odd INPUT odd.td)
END
echo 'class E; def e : E;' >enum.td
echo 'def G : GenericEnum { let FilterClass = "E"; }' >>enum.td
cat "$TOP_SRCDIR/td/tdgen/Tables.td" enum.td >alone.td
cp alone.td odd.td
mkdir v1
touch v1/part.td
# shellcheck disable=SC2016 # the dollar sign is part of the name
set -- "it's" 'a&b' 'a:b' 'a*b' 'v[1]' 'a; b' 'a$b #c'
for folder; do
    mkdir "$folder"
    touch "$folder/part.td"
    echo "include \"$folder/part.td\"" >>odd.td
done

for generator in Ninja 'Unix Makefiles'; do
    rm -rf build
    run 0 cmake -G "$generator" -B build -DTDGEN_EXECUTABLE=tdgen
    run 0 cmake --build build
    for folder; do
        run 0 cmake --build build
        lacks stdout Generating
        mark_time
        touch "$folder/part.td"
        run 0 cmake --build build
        contains stdout 'Generating C headers from odd.td'
    done
done

run 1 cmake -B other -DTDGEN_EXECUTABLE=no-such-tdgen
contains stderr "TDGEN_EXECUTABLE is 'no-such-tdgen'"
