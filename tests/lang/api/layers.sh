#!/bin/sh
# Includes point one way: each layer of lang/ uses only itself and those listed for it.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# may_include FOLDER PATTERN: the project's headers that its files name all match the pattern.
may_include() {
    (cd "$TOP_SRCDIR" && find "$1" -name '*.[chyl]' -exec grep -H '^#include "' {} +) >includes
    [ -s includes ] || fail "$1 includes nothing"
    if grep -Ev "#include \"($2)" includes; then
        fail "$1 reaches outside its layer"
    fi
}

# The tdgen*.h headers are a vocabulary that all share.
may_include lang/base 'tdgen|base/'
may_include lang/syntax 'tdgen|base/|syntax/|grammar.h'
may_include lang/model 'tdgen|base/|model/'
may_include lang/eval 'tdgen|base/|syntax/(tree|symbol).h|model/|eval/'
may_include lang/origin 'tdgen|base/|syntax/source.h|model/|eval/|origin/'
may_include backends 'tdgen|base/|backends/'
may_include roots 'tdgen|base/|backends/|roots/'
may_include cli 'tdgen|base/|backends/|roots/|cli/'

# Those headers declare the context and its functions, which only lang/api may use.
cd "$TOP_SRCDIR/lang"
if grep -rlw td_context base syntax model eval origin --include='*.[chyl]'; then
    fail 'these know the context'
fi
if grep -rl 'pthread_\|mmap(' base syntax model eval origin --include='*.[chyl]' |
    grep -v '^base/\(stack\|pages\)\.'; then
    fail 'threads and mappings have left their seams'
fi
