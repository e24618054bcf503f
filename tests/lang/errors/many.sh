#!/bin/sh
# --max-errors bounds the errors of any kind, and nothing is written after one.
. "$TOP_SRCDIR/tests/harness/lib.sh"

for mistake in 'def : Absent;' 'def 1 2;' 'assert false, "no";'; do
    awk -v line="$mistake" 'BEGIN { for (i = 0; i < 50; i++) print line }' >many.td
    run 1 tdgen many.td -o out
    equal "$(grep -c ': error: ' stderr)" 20
    contains stderr 'note: there are more errors than 20' --max-errors
    run 1 tdgen --max-errors=1 many.td
    equal "$(grep -c ': error: ' stderr)" 1
    run 1 tdgen --max-errors=50 many.td
    equal "$(grep -c ': error: ' stderr)" 50
    lacks stderr --max-errors
    holds_only . many.td stderr stdout
done

# With a second thread, errors still come in the order of the source.
awk 'BEGIN { for (i = 1; i <= 30000; i++)
                 print i % 5000 ? "def D" i ";" : i % 10000 ? "def : Absent;" : "def 1 2;" }' >long.td
run 1 tdgen long.td
equal "$(sed -n 's/^long.td:\([0-9]*\):.*error.*/\1/p' stderr | xargs)" '5000 10000 15000 20000 25000 30000'
