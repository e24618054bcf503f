#!/bin/sh
# A short input that asks for something huge gets an error that names the limit.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

runaway --max-bits 'def X { bits<2000000000> B; }'
runaway --max-bits 'defvar v = !cast<bits<2000000000>>(0);'
runaway --max-list 'foreach i = 0...4000000000 in def X # i;'
runaway --max-list 'defvar v = !range(4000000000);'
runaway --max-list 'defvar v = !range(-9223372036854775808, 9223372036854775807);'
runaway --max-list 'defvar v = !listsplat(0, 4000000000);'
runaway --max-list 'defvar v = [1][0...4000000000];'
runaway --max-list 'defvar v = !foldl([1], !range(60), l, i, !listconcat(l, l));'
runaway --max-list 'def op; defvar v = !foldl((op 1), !range(60), d, i, !con(d, d));'
runaway --max-string 'defvar v = !foldl("x", !range(60), s, i, !strconcat(s, s));'
runaway --max-string 'defvar v = !foldl("x", !range(60), s, i, !subst("x", "xxxx", s));'
runaway --max-string 'defvar v = !foldl("x", !range(60), s, i, !interleave([s, s], s));'
runaway --max-value-size 'def op; def X { dag D = !foldl((op), !range(60), d, i, (op d, d)); }'
runaway --max- 'defvar v = 0b1{0...4000000000};'
runaway --max- 'defvar l = !listsplat(0, 100000); def X { list<list<int>> L = !listsplat(l, 100000); }'
