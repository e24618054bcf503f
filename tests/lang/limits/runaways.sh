#!/bin/sh
# Work without end is stopped by an error that names a limit.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

runaway --max-include-depth 'include "input.td"'
echo 'include "input.td"' >other.td
runaway --max-include-depth 'include "other.td"'
runaway --max-recursion 'class R<int n> { int V = R<!add(n, 1)>.V; } def X : R<0>;'
runaway --max-recursion 'class R<int n> { int V = R<n>.V; } def X : R<0>;'

# These run for seconds before a limit stops them, and for minutes under the sanitizers.
if sanitized; then
    set -- --max-steps=1000000 --max-records=10000
fi
runaway --max- 'foreach i = 0...99999 in foreach j = 0...99999 in def X # i # _ # j;' "$@"
runaway --max-steps 'foreach i = 0...99999 in foreach j = 0...99999 in if !lt(j, 0) then def X;' "$@"
runaway --max-steps 'defvar l = !range(100000);
defvar v = !foldl(0, l, a, i, !foldl(a, !if(i, l, [0]), b, j, !xor(b, j)));' "$@"
runaway --max- 'class T<int n, int path> {
  int V = !if(n, !add(T<!sub(n, 1), !mul(path, 2)>.V, T<!sub(n, 1), !add(path, path, 1)>.V), 1);
}
def X : T<60, 0>;' "$@"

awk 'BEGIN {
    print "multiclass M0 { def x; }"
    for (i = 1; i <= 60; i++)
        printf "multiclass M%d { defm a : M%d; defm b : M%d; }\n", i, i - 1, i - 1
    print "defm X : M60;"
}' >input.td
passes_limit --max- "$@"

# Each round is one operator, but with very many operands.
awk 'BEGIN {
    printf "defvar v = !foldl(0, !range(1000000), a, i, !cond("
    for (i = 1; i <= 50000; i++)
        printf "!lt(i, 0): %d, ", i
    print "true: 0));"
}' >input.td
passes_limit --max-steps "$@"
