#!/bin/sh
# Added, removed, changed and reshaped records, and the exit status of each.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

COMMON='class Base { int Size = 4; } class Extra;'

sides 0 'def A { int x = 1; int y = 2; } def B;' \
    'class Unused; def B; def A { int y = 2; int x = 1; }' --strict
same stdout <<END
Same: no difference in 2 records
END

sides 0 'def A : Base, Extra;' 'def A : Extra, Base;' --strict

sides 1 'def Gone : Base; def Kept : Base; def Moved : Base;' \
    'def Kept : Base { let Size = 8; }
def Moved : Base, Extra { bit Flag = 0; }
def Fresh;'
same stdout <<END
Different: 1 changed, 1 removed, 1 added, 1 reshaped, of 4 records

1 record changed: Size
    Size: 4 -> 8
  Kept  new.td:2

1 record of class Base removed
  Gone  old.td:2

1 record added
  Fresh  new.td:4

1 record reshaped: gains the superclass Extra; gains the field Flag
  Moved  new.td:3
END

sides 0 'def A : Base, Extra;' 'def A;'
verdict 'Same values: 1 reshaped'
contains stdout 'loses the superclasses Base and Extra; loses the field Size'
sides 1 'def A : Base, Extra;' 'def A;' --strict
verdict 'Different: 1 reshaped'

# A record that is both changed and reshaped counts once, as changed.
sides 1 'def A : Base;' 'def A : Base, Extra { let Size = 2; }'
verdict 'Different: 1 changed, of'

sides 1 'def A { int x = 1; }' 'def A { bit x = 1; }'
contains stdout 'x: type int -> bit'
sides 1 'def A { list<int> x = []; }' 'def A { list<string> x = []; }'
contains stdout 'x: type list<int> -> list<string>'

# A reference to a named record is its name, so only the record itself changes.
sides 1 'def A : Base; def B { Base a = A; }' 'def A : Base { let Size = 1; } def B { Base a = A; }'
verdict 'Different: 1 changed, of 2'
