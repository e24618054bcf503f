#!/bin/sh
# The tarball builds with clang and no generator, and works under a prefix with a space in it.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need clang
enter_release
(
    PATH=$(path_without 'auto*' 'aclocal*' 'libtool*' '*lex' '*lex++' 'bison*' '*yacc' m4 'python*' 'perl*')
    build_tdgen CC=clang --prefix="$scratch/the prefix"
    run 0 make install
)
check_installation "$scratch/the prefix"
