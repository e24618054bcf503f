#!/bin/sh
# A depfile lists each include once, and make reads any name in it as a name.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mkdir inc
echo 'include "b.td"' >inc/c.td
echo '// empty' >inc/b.td
echo 'include "c.td" include "b.td"' >main.td
tdgen -I inc main.td -o out -d out.d
echo 'out: inc/b.td inc/c.td' | same out.d
tdgen -I inc main.td -o out -d out.d --depfile-phony
printf 'out: inc/b.td inc/c.td\ninc/b.td:\ninc/c.td:\n' | same out.d

# CMake cannot read a rule that has no prerequisite.
tdgen inc/b.td -o out -d out.d --depfile-phony
echo 'out: inc/b.td' | same out.d
tdgen -o out -d out.d <inc/b.td
echo 'out: /dev/null' | same out.d

run 1 tdgen -I inc main.td -o "$(printf 'two\nlines')" -d out.d
contains stderr 'a depfile cannot hold'

need make
unset MAKEFLAGS MAKELEVEL
printf 'out:\n\ttouch out\ninclude out.d\n' >Makefile
cp -R inc v1 # which the wildcards below match
touch -t 200001010000 v1/*
# shellcheck disable=SC2016 # the dollar signs are part of the names
for folder in 'a b' 'a#b' 'a$b' '$(shell touch ran)' 'a:b' 'a;touch ran' 'a=b' 'a%b' 'a|b' 'a\ b' 'é' \
    'v[1]' 'v?' 'v*' 'v[ 1]\x' '~'; do
    mv inc "$folder"
    touch -t 200001010000 "$folder"/*
    tdgen -I "$folder" main.td -o out -d out.d --depfile-phony
    run 0 make -q
    touch -t 203701010000 "$folder/c.td"
    run 1 make -q
    mv "$folder" inc
done
mv inc 'v[1]'
tdgen -I 'v[1]' main.td -o out -d out.d
run 1 make -q
[ ! -e ran ] || fail 'make ran part of a name'
