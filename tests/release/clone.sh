#!/bin/sh
# A clone builds with autoreconf and gcc; DESTDIR stages all of it, and uninstall removes all of it.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need git autoreconf gcc
[ -e "$TOP_SRCDIR/.git" ] || skip 'the source is not a clone'
git -c advice.detachedHead=false clone -q "file://$TOP_SRCDIR" source
cd source
run 0 autoreconf -i

run 1 env PATH="$(path_without '*lex' 'bison*' '*yacc')" ./configure ac_cv_header_uthash_h=no
contains stderr uthash-dev flex 'bison 3.8'

prefix=$scratch/prefix stage="$scratch/the stage"
build_tdgen CC=gcc --prefix="$prefix" --disable-static
run 0 make install DESTDIR="$stage"
[ ! -e "$prefix" ] || fail 'a file was installed outside DESTDIR'
cp -RP "$stage$prefix" "$prefix"

run 0 make uninstall DESTDIR="$stage"
equal "$(cd "$stage$prefix" && find . ! -type d -o -name '*tdgen*')" ''
rm stdout stderr
equal "$(git status --porcelain)" ''
check_installation "$prefix" headers.sh
