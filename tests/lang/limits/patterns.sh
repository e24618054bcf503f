#!/bin/sh
# A pattern that would make a backtracking matcher run for ever is answered or refused.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

cat >input.td <<'END'
defvar text = !interleave(!listsplat("a", 5000), "");
assert !not(!match(text, "^(a*)*(a|aa)+b$")), "there is no b";
assert !match(text, "^(a|aa)+$"), "all are a";
END
run 0 confined --null-backend input.td

runaway --max- 'defvar v = !match("a", "((((a{200}){200}){200}){200}){200}");'
