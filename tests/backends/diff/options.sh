#!/bin/sh
# Options for one side, filters, and trouble.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

mkdir shared before after
echo 'def A { int x = 0; }' >shared/part.td
echo 'def A { int x = 1; }' >before/part.td
echo 'def A { int x = 2; }' >after/part.td
printf '%s\n' 'include "part.td"' '#ifdef MORE' 'def More;' '#endif' >root.td

run 0 tdgen diff -I shared -D MORE root.td root.td
contains stdout '2 records'
run 1 tdgen diff -I shared root.td root.td --old-include before
contains stdout 'x: 1 -> 0'
run 1 tdgen diff -I shared --new-include=after root.td root.td
contains stdout 'x: 0 -> 2'
run 1 tdgen diff -I shared --old-define MORE root.td root.td
verdict 'Different: 1 removed'
run 1 tdgen diff -I shared --new-define MORE root.td root.td
verdict 'Different: 1 added'
run 1 tdgen diff - after/part.td <before/part.td
contains stdout 'x: 1 -> 2'

COMMON='class Load { int Size = 4; int Cost = 1; } class Store { int Size = 4; } class Mark;'
old='def LD8 : Load; def LD16 : Load; def ST8 : Store;'
new='def LD8 : Load { let Size = 1; } def LD16 : Load, Mark { let Cost = 2; }
def ST8 : Store; def ST16 : Store;'
sides 1 "$old" "$new" --class Store
verdict 'Different: 1 added, of 2 records'
sides 1 "$old" "$new" --class Mark
verdict 'Different: 1 changed, of 1 record'
sides 1 "$old" "$new" --record '*16'
verdict 'Different: 1 changed, 1 added, of 2 records'
sides 0 "$old" "$new" --record ST8
sides 1 "$old" "$new" --field Cost
verdict 'Different: 1 changed, of'
lacks stdout Size Mark
sides 0 "$old" "$new" --field Cost --record LD8

# A misspelt filter must not pass for "no difference".
sides 2 "$old" "$new" --class Stor
contains stderr "no class is named 'Stor'; did you mean 'Store'?"
sides 2 "$old" "$new" --field Cots
contains stderr "'Cost'"
sides 2 "$old" "$new" --record 'X*'
contains stderr "no record matches 'X*'"

sides 2 'def A : Nothing;' 'def A;'
contains stderr 'the old side (old.td) does not evaluate' 'old.td:2:9: error:'
lacks stderr 'new side'
same stdout </dev/null
echo earlier >report
sides 2 'def A;' 'def A : Nothing;' -o report
contains stderr 'the new side (new.td) does not evaluate' 'new.td:2:9: error:'
echo earlier | same report
run 2 tdgen diff missing.td old.td
contains stderr 'the old side (missing.td)'
sides 0 'def A;' 'class C<int unused>; def A;'
contains stderr 'on the new side (new.td):' 'warning:'
sides 2 'def A;' 'def A;' -o common.td

run 2 tdgen diff old.td
run 2 tdgen diff --git HEAD old.td new.td
run 2 tdgen diff - - </dev/null
