#!/bin/sh
# A beginner's mistakes get the advice that they need, and other mistakes do not get it.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# says SOURCE TEXT...
says() {
    printf '%s\n' "$1" >m.td
    shift
    run 1 tdgen m.td
    contains stderr "$@"
}

for pair in +:add -:sub '*:mul' /:div ==:eq '!=:ne' '<=:le' '>=:ge' '>:gt' '<<:shl' '&&:and' '|:or'; do
    says "def A { int y = 1; int x = y ${pair%:*} 2; }" "write !${pair#*:}(a, b)"
done
says 'defvar x = 1 + 2;' 'write !add(a, b)'
says 'defvar x = 1+2;' 'write !add(a, b)'
says 'defvar x = 1 < 2;' 'write !lt(a, b)'
says 'def A { int x = - ; }' 'expected a value'
lacks stderr '!sub'

says 'class C { int x; } def A : C { x = 1; }' "write 'let x'"
says 'class C { bits<2> x; } def A : C { int y; x{0} = 1; }' "write 'let x'"
says 'def A { int = 1; }' 'expected a name'
lacks stderr "'let"

says 'def A { int code = 1; }' "found 'code'; that word is reserved"
says 'class A<int in>;' 'reserved'
says 'defvar list = 1;' 'reserved'
says 'def code;' 'reserved'

later='note: it is defined later'
says 'def A : B; class B;' "m.td:1:18: $later"
says 'def A { B b; } class B;' "m.td:1:22: $later"
says 'defm A : M; multiclass M { def x; }' "m.td:1:24: $later"
says 'defvar x = B.n; def B { int n = 1; }' "m.td:1:21: $later"
says 'defvar x = y; defvar y = 1;' "m.td:1:22: $later"
says 'def A { int a = b; bits<2> b = 1; }' "m.td:1:28: $later"
echo 'class B;' >b.td
says 'def A : B; include "b.td"' "b.td:1:7: $later"
echo 'def A : B;' >a.td
says 'include "a.td" class B;' "m.td:1:22: $later"
for unrelated in 'def A : B; def B; // class B;' 'def A { int a = b; } def C { int b = 1; }' \
    'defvar x = B; multiclass M { def B; }'; do
    says "$unrelated" error
    lacks stderr "$later"
done

says 'def A { int n = 1; } def B { string s = "x" # A.n; }' 'write !cast<string>(A.n)'
equal "$(tdgen eval 'def A { int n = 1; } "x" # !cast<string>(A.n)' | tail -n 1)" '"x1"'
says 'def B { defvar A = "A"; string s = A.n; }' 'only a record has fields'
lacks stderr '!cast'

narrow='class C<int a, bits<2> b> { int A = a; bits<2> B = b; }'
says "$narrow
def X : C<7, 7>;
def Y : C<7, b = 7>;" 'm.td:2:14: error' 'm.td:3:18: error' '7 does not fit bits<2>'
says "$narrow multiclass M<bits<2> b> { def x : C<0, b>; }
defm X : M<4>;" 'm.td:2:12: error'
