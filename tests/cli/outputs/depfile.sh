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

run 1 tdgen -I inc main.td -o "$(printf 'two\nlines')" -d out.d
contains stderr 'a depfile cannot hold'

need make
unset MAKEFLAGS MAKELEVEL
printf 'out:\n\ttouch out\ninclude out.d\n' >Makefile
# shellcheck disable=SC2016 # the dollar signs are part of the names
for folder in 'a b' 'a#b' 'a$b' '$(shell touch ran)' 'a:b' 'a;touch ran' 'a=b' 'a%b' 'a|b' 'a\ b' 'é'; do
    mv inc "$folder"
    touch -t 200001010000 "$folder"/*
    tdgen -I "$folder" main.td -o out -d out.d --depfile-phony
    run 0 make -q
    touch -t 203701010000 "$folder/c.td"
    run 1 make -q
    mv "$folder" inc
done
[ ! -e ran ] || fail 'make ran part of a name'
