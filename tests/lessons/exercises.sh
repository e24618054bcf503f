#!/bin/sh
# Every starting text fails with a hint, and every solution passes.
. "$TOP_SRCDIR/tests/harness/lib.sh"
lessons=$TOP_SRCDIR/td/lessons

count=0
for exercise in "$lessons"/exercises/*; do
    name=${exercise##*/}
    run 1 "$lessons/learn" 'my answers' "$name"
    contains stdout "Next: my answers/$name.td"
    if [ -f "$exercise/check.td" ]; then
        # The hint is one that the exercise wrote, and not an error that it ran into.
        run 1 tdgen --null-backend -I 'my answers' -I "$lessons" "$exercise/check.td"
        head -n 1 stderr >first
        contains first 'assertion failed'
    else
        contains stdout Different
    fi
    cat "$exercise/solution.td" >"my answers/$name.td"
    count=$((count + 1))
done

# The tutorial lists them all, at least two to a lesson.
run 0 "$lessons/learn" 'my answers'
equal "$(grep -c '^Right' stdout)" $count
equal "$(grep '^Right' stdout | cut -c8-9 | uniq -d | xargs)" '01 02 03 04 05 06 07 08 09 10'

# An answer is never written over, and its own mistakes are shown with their place.
echo 'def store_dwordx2 { Bytes = 8; }' >'my answers/01-store.td'
run 0 "$lessons/learn" 'my answers'
contains stdout '01-store.td:1:27: error' "write 'let Bytes'"
lacks stdout Right check.td
