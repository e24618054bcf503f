#!/bin/sh
# Each mistake on the command line gets exit status 2, one message and no output.
. "$TOP_SRCDIR/tests/harness/lib.sh"

echo 'def a;' >a.td

# refused MESSAGE ARGUMENT...
refused() {
    message=$1
    shift
    run 2 tdgen "$@"
    contains stderr "tdgen: error: " "$message"
    equal "$(wc -l <stderr | tr -d ' ')" 1
    same stdout </dev/null
}

refused "unknown option '--dump-jsno'; did you mean '--dump-json'?" a.td --dump-jsno
refused "unknown option '-dump-jsno'" a.td -dump-jsno
refused "unknown option '--frobnicate'; see --help" a.td --frobnicate
refused "did you mean '--gen-c-tables'" a.td --gen-c-table
refused "unknown option '--\\x1B[2J'" a.td "$(printf -- '--\033[2J')"
refused '-o needs a value' a.td -o
refused '--dump-json takes no value' a.td --dump-json=yes
refused "--std takes '22', '23' or 'latest', not '21'" a.td --std=21
refused "--color takes" a.td --color=blue
refused "--max-bits takes a number" a.td --max-bits=-1
refused "--max-bits takes a number" a.td --max-bits=12k
refused "--max-bits takes a number" a.td --max-bits=99999999999999999999
refused "expected one input file, but got 'a.td' and 'b.td'" a.td b.td
refused "unknown command 'shwo'; did you mean 'show'?" shwo a.td
refused '-d needs -o' a.td -d a.d
refused '--print-enums needs --class' a.td --print-enums
refused '--gen-c needs a folder' a.td --gen-c=

refused "'-gen-dag-isel' is one of LLVM's C++ generators" a.td -gen-dag-isel
refused 'nearest action is --gen-c-tables' a.td --gen-searchable-tables
refused 'nearest action is --gen-c-decoder' a.td -gen-disassembler

# Bad input is another matter.
run 1 tdgen absent.td
contains stderr absent.td
