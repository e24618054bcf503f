#!/bin/sh
# eval prints a value alone, and its type and steps on request.
. "$TOP_SRCDIR/tests/harness/lib.sh"
cp "$HERE/inputs/shop.td" .

equal "$(tdgen eval '!add(1, 2)')" 3
equal "$(tdgen eval -5)" -5
equal "$(tdgen eval '"a" # 1;')" '"a1"'
equal "$(tdgen eval 'defvar n = 3; !range(n)')" '[0, 1, 2]'
equal "$(tdgen eval '!exists<Op>("SUB")' shop.td)" 0
equal "$(tdgen eval '!instances<Op>()' - <shop.td)" '[ADD_w1_r, ADD_w2_r]'
equal "$(tdgen eval 'Scaled<4, by = 5>.ret' shop.td)" 20
equal "$(tdgen eval ADD_w2_r.Inst shop.td)" '{ 0, 1, 0, 1, 1, 1, reg{1}, reg{0} }'
equal "$(tdgen eval --json '[1, 2]')" '{"value":[1,2],"printable":"[1, 2]","type":"list<int>"}'

run 0 tdgen eval --type --trace '!foldl(0, !filter(x, [1, 2], !gt(x, 1)), sum, n, !add(sum, n))'
same stdout <<'END'
2
type: int

!foldl(0, !filter(x, [1, 2], !gt(x, 1)), sum, n, !add(sum, n)) => 2
  !filter(x, [1, 2], !gt(x, 1)) => [2]
    round 1, x = 1: !gt(x, 1) => 0
    round 2, x = 2: !gt(x, 1) => 1
  round 1, sum = 0, n = 2: !add(sum, n) => 2
END

run 0 tdgen eval --trace '!switch(ADD_w1_r.Size, 1: "a", 2: "b", "c")' shop.td
contains stdout 'ADD_w1_r.Size => 4' 'condition 2: 2' 'arm 3: "c"'
run 0 tdgen eval --trace 'def a; def b; !foreach(x, (a b, (a a)), !subst(a, b, x))'
contains stdout 'round 2, x = b' 'round 4, x = a: !subst(a, b, x) => b'
run 0 tdgen eval --trace --depth=1 '!add(!mul(!sub(5, 1), 2), 1)'
contains stdout '!mul(!sub(5, 1), 2) => 8  [+]'
lacks stdout '=> 4'

run 1 tdgen eval '!add(1, Nope)'
contains stderr "<expression>:1:9: error: 'Nope' is not defined"
run 1 tdgen eval '!add('
contains stderr 'error: expected a value'
run 1 tdgen eval '!add(1, !cast<bits<2>>(9))'
contains stderr '1:9: error: this value could not be resolved: 9 does not fit bits<2>'
run 1 tdgen eval 'def A;'
contains stderr 'no expression'
run 2 tdgen eval
run 2 tdgen eval 1 shop.td extra
run 2 tdgen eval --depth=x 1
