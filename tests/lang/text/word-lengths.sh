#!/bin/sh
# Words, strings and gaps are read in blocks, and no length or last letter confuses two of them.
. "$TOP_SRCDIR/tests/harness/lib.sh"

stem='' gap=' '
while [ ${#stem} -lt 50 ]; do
    for word in "${stem}a" "${stem}b"; do
        echo "def${gap}$word { string S = \"$word\"; dag D = (? \$$word); }"
        echo "assert !eq(!cast<string>($word), $word.S), \"$word\";"
        echo "assert !eq(!getdagname($word.D, 0), $word.S), \"$word\";"
    done >>words.td
    printf 'def : %s' "${stem}c" >last.td
    run 1 tdgen last.td
    contains stderr "last.td:1:$((${#stem} + 8)): error"
    stem=${stem}w gap="$gap "
done
run 0 tdgen words.td
[ "$(grep -c '^def ' stdout)" -eq 100 ] || fail "two words were taken for one"
