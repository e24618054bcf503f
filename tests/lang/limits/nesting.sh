#!/bin/sh
# Deep nesting of any kind ends in an error that names the limit, not in a stack overflow.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

# nest BEFORE OPENER CENTRE CLOSER AFTER: 200,000 levels.
nest() {
    awk 'BEGIN {
        print "def op; class C<int n = 0> { int N = n; C Next; }"
        printf "%s", ARGV[1]
        for (i = 0; i < 200000; i++) printf "%s", ARGV[2]
        printf "%s", ARGV[3]
        for (i = 0; i < 200000; i++) printf "%s", ARGV[4]
        print ARGV[5]
    }' "$@" >input.td
    passes_limit --max-nesting
}

nest 'defvar v = ' '!add(1, ' 1 ')' ';'
nest 'defvar v = ' '!cond(true: ' 1 ')' ';'
nest 'defvar v = ' '(op ' 1 ')' ';'
nest 'defvar v = ' '[' 1 ']' ';'
nest 'defvar v = ' '{ ' 1 ' }' ';'
nest 'defvar v = ' 'C<' 1 '>.N' ';'
nest 'def X { ' 'list<' int '>' ' L; }'
nest '' 'let N = 1 in ' 'def X : C;' '' ''
nest '' 'let N = 1 in { ' 'def X : C;' '}' ''
nest '' 'if true then ' 'def X;' '' ''
nest '' 'if false then def X; else ' 'def X;' '' ''
nest '' 'foreach i = [1] in ' 'def X;' '' ''
nest 'class D<C c> { C Last = ' '' c '.Next' '; }'
nest 'class D<string s> { string S = ' 's # ' s '' '; }'

# Values can also grow deep without any deep text.
runaway --max-nesting 'def op; defvar v = !foldl((op), !range(200000), d, i, (op d));'
runaway --max-nesting 'class D<int n> { int N = !foldl(n, !range(200000), a, i, !add(a, n)); }'
