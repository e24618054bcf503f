#!/bin/sh
# --tables compares rows by key and cells by name, and sees order and membership.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

COMMON='include "tdgen/Tables.td"
class Lookalike<bits<8> key, string name> { bits<8> Key = key; string Name = name; int Unlisted = 0; }
class Row<bits<8> key, string name> : Lookalike<key, name>;
class Table : GenericTable { let FilterClass = "Row"; let Fields = ["Key", "Name"]; }
class Keyed : Table { let PrimaryKey = ["Key"]; let PrimaryKeyName = "byKey"; }
class Color;
class Colors : GenericEnum { let FilterClass = "Color"; }
def A : Row<1, "a">;'

# rows STATUS OLD NEW: compares a table with a primary key, under two sets of further rows.
rows() {
    sides "$1" "def T : Keyed; $2" "def T : Keyed; $3" --tables
}

# Neither the name of a row's record nor a field that is no column shows in a table.
rows 0 'def B : Row<2, "b">;' 'def Renamed : Row<2, "b"> { let Unlisted = 1; }'
verdict 'Same: no difference in'
run 1 tdgen diff old.td new.td --tables --with-records
contains stdout 'B -> Renamed  new.td'

rows 1 'def B : Row<2, "b">; def C : Row<3, "c">;' 'def : Row<2, "B">; def C : Row<4, "c">;'
contains stdout '1 row of table T changed: Name' 'Name: "b" -> "B"' \
    '1 row of table T removed' '  Key = 3  old.td:2' '1 row of table T added' '  Key = 4  new.td:2'
run 1 tdgen diff old.td new.td --tables --json
contains stdout '"summary":{"added":1,"removed":1,"changed":1,"reshaped":0},"tables":'

# A reshape that alters the membership.
rows 1 'def B : Row<2, "b">;' 'def B : Lookalike<2, "b">;'
contains stdout '1 row of table T removed'
run 0 tdgen diff old.td new.td

# Rows may repeat a key.
rows 1 'def B : Row<1, "b">; def C : Row<1, "c">;' 'def B : Row<1, "d">; def C : Row<1, "c">;'
verdict 'Different: 1 changed, of'
contains stdout 'Name: "b" -> "d"'

# Of two rows that trade places, one is reported.
more='def B : Row<2, "b">; def C : Row<3, "A">;'
sides 1 "def T : Table; $more" "def T : Table { let Fields = [\"Name\", \"Key\"]; } $more" --tables
contains stdout '1 row of table T changed: order' 'order: position 1 -> position 2' \
    'columns: Key, Name -> Name, Key'

# Without a key, rows go by their records.
sides 1 'def T : Table; def B : Row<2, "b">;' 'def T : Table; def B : Row<3, "b">;' --tables
contains stdout 'Key: 2 -> 3' '  B  new.td:2'

sides 1 'def T : Keyed;' 'def T : Keyed { let Fields = ["Key"]; }' --tables
contains stdout '1 table changed' 'column Name: loses string'
rows 1 '' 'def byName : SearchIndex { let Table = T; let Key = ["Name"]; }'
contains stdout 'index byName: gains Name'
rows 1 '' 'def U : Table;'
contains stdout '1 table added'

colors='def E : Colors; def Green : Color; def Red : Color;'
sides 1 "$colors" "$colors def Blue : Color;" --tables
contains stdout '1 enumerator of enum E added' '2 enumerators of enum E changed: value' \
    'value: 0 -> 1  (in 1)' '  Green  new.td'

sides 2 'def T : Keyed;' 'def T : Keyed { let Fields = ["Key", "Missing"]; }' --tables
contains stderr 'the new side (new.td) has an ill-formed' Missing
