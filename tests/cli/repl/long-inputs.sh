#!/bin/sh
# A long input is not parsed again for each line, which would take minutes.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# long FIRST REPEATED LAST
long() {
    awk -v first="$1" -v line="$2" -v last="$3" \
        'BEGIN { print first; for (i = 0; i < 20000; i++) print line; print last }'
}
{
    long 'defvar a = [' '1,' '1];'
    long 'defvar b =' '"x"' ';'
    long 'defvar c = [{' 'x;' '}];'
    long 'def D { int X;' 'let X = 7;' '}'
    long '#ifdef NEVER' 'def E;' '#endif'
    long '/*' 'def F;' '*/'
    echo '[!size(a), !size(b), !size(c), D.X]'
} >session
run 0 timeout 20 "$TDGEN" repl <session
equal "$(tail -n 1 stdout)" '[20001, 20000, 60001, 7]'
