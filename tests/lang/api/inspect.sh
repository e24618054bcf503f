#!/bin/sh
# What tdgen-inspect.h tells of uses, of lets, and of an expression in each record.
. "$TOP_SRCDIR/tests/harness/lib.sh"

: >empty.td
cat >a.td <<'END'
include "empty.td"
deftype Byte = bits<8>;
defvar four = 4;
class Op<int size> { int Size = size; Byte Code = 0; int Unset; }
multiclass M { def _x : Op<four> { let Size = 4; let Code{3...0} = 1; } }
multiclass Never { foreach i = [1] in { defvar j = i; def _y : Op<j>; } }
defm A : M;
let Size = 2 in
def B : Op<A_x.Size> { let Size = 2; }
def Plain { Op Helper = Op<size = 3>; Op Found = !cast<Op>("B"); }
END
cp "$TOP_SRCDIR"/lang/tdgen*.h .
build_program inspect "$HERE/inputs/inspect.c" "$TOP_BUILDDIR/.libs/liblang.a" -pthread
run 0 ./inspect a.td
same stdout <<'END'
2: type Byte, defined, from 2
3: defvar four, defined, from 3
4: class Op, defined, from 4
4: argument size, defined, from 4
4: field Size, defined, from 4
4: argument size, value, from 4
4: type Byte, type, from 2
4: field Code, defined, from 4
4: field Unset, defined, from 4
5: multiclass M, defined, from 5
5: class Op, parent, from 4
5: defvar four, value, from 3
5: field Size, let, from 4
5: field Code, let, from 4, 4 bits
6: multiclass Never, defined, from 6
6: iterator i, defined, from 6
6: iterator i, value, from 6
6: defvar j, defined, from 6
6: class Op, parent, from 4
6: defvar j, value, from 6
7: multiclass M, instance, from 5
5: def A_x, defined, from 5
8: field Size, let, from 4
9: class Op, parent, from 4
9: def A_x, value, from 5
9: field Size, value, from 4
9: field Size, let, from 4
9: def B, defined, from 9
10: class Op, type, from 4
10: field Helper, defined, from 10
10: class Op, instance, from 4
10: argument size, keyword, from 4
10: class Op, type, from 4
10: field Found, defined, from 10
10: class Op, type, from 4
10: def B, string, from 9
10: def Plain, defined, from 10
1: file empty.td, value, from 1
let Code{3...0} = 1: 1 of 1, matters, on 0
let Size = 4: 1 of 1, needless, on 0
let Size = 2: 0 of 1, needless, on 0
let Size = 2: 1 of 1, needless, on 1
!add(Size, A_x.Size): 8, none
NAME: "A_x", "Plain"
Unset: none, none
!initialized(Unset): 0, none
!eq(Unset, 4): none, none
error: 'Sise' is not defined; did you mean 'Size'?
helper: 1, size
made by A : M
END
