#!/bin/sh
# @FILE stands for the words in FILE.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mkdir 'a folder' "it's"
echo 'def one : C;' >'a folder/one.td'
echo 'def two : C;' >"it's/two.td"
echo 'class C; include "one.td" include "two.td"' >main.td
printf '\357\273\277-I "a folder"\r\n\t@inner\r\n' >outer
printf '%s' "-Iit\\'s --class='C' --print-enums" >inner
run 0 tdgen @outer main.td
equal "$(cat stdout)" 'one, two, '

# Without such a file, the word stands for itself.
mkdir @scope
echo 'class C; def scoped : C;' >@scope/part.td
echo 'include "part.td"' >@root.td
run 0 tdgen -I @scope @root.td --print-enums --class=C
equal "$(cat stdout)" 'scoped, '
run 1 tdgen @absent
contains stderr "cannot read '@absent'"

echo @loop >loop
run 2 tdgen @loop
contains stderr 'does it name itself?'
echo '"unfinished' >open
run 2 tdgen @open
contains stderr 'a quote is left open'
printf 'a\000.\000' >wide
run 2 tdgen @wide
contains stderr 'not UTF-8'
