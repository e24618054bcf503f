#!/bin/sh
# The man pages are clean, and the language's page holds all of its sources.
. "$TOP_SRCDIR/tests/man/inputs/lib.sh"

need mandoc
mandoc -Tlint "$TOP_SRCDIR"/man/*.1 "$TOP_SRCDIR/man/libtdgen.3" "$TOP_BUILDDIR/man/tdgen.5"

mandoc -Tascii -Owidth=500 "$TOP_BUILDDIR/man/tdgen.5" | sed "s/.$(printf '\b')//g" >page
sed -n 's/^    \([!a-z]\)/\1/p' "$TOP_SRCDIR/docs/operators.md" "$TOP_SRCDIR/docs/language.md" >forms
contains forms '!foldl(' 'foreach NAME'
while read -r form; do contains page "$form"; done <forms
lacks page '`' '](' '|---'
