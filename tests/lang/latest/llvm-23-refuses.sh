#!/bin/sh
# What LLVM 22's rules let pass, and 23's do not.
. "$TOP_SRCDIR/tests/harness/lib.sh"

refused_by_23() {
    echo "$1" >a.td
    run 0 tdgen a.td
    run 1 tdgen --std=23 a.td
    contains stderr "$2"
}
refused_by_23 'def n; multiclass A<dag d> { def x { dag D = (n d); } } multiclass B : A<n>;' \
    "'A::d' has type dag"
refused_by_23 'defvar x = !switch(1, 2);' 'at least one'
refused_by_23 'class C { bits<2> B; } let B<0> = 1 in def D : C;' 'in braces'
