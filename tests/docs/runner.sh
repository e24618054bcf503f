#!/bin/sh
# The runner of the manual's examples notices each kind of wrong example.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need python3
fence='```'

# judge STATUS LANGUAGE LINE...: runs a page that has one block.
judge() {
    status=$1
    shift
    printf '%s\n' "$fence$1" >page.md
    shift
    printf '%s\n' "$@" "$fence" >>page.md
    run "$status" python3 "$HERE/run_examples.py" page.md
}

judge 0 console '$ seq 4' 1 ... 4
contains stdout '1 of 1'
judge 1 console '$ seq 4' 1 ... 3
judge 1 console '$ false'
judge 0 console '$ false' '$ echo $?' 1
judge 0 tablegen '!add(1, 2)  // => 3'
judge 1 tablegen '!add(1, 2)  // => 4'
judge 1 tablegen '// td/tdgen/Tables.td' 'class NotInThatFile;'
