#!/bin/sh
# What the parser reads, and how it explains what it does not.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers text

# Nesting is bounded, and a message quotes only the start of a long word.
repeat() {
    printf "%$2s" '' | tr ' ' "$1"
}
./drive <<EOF
//> parse li $(repeat '(' 63)5$(repeat ')' 63) => LI 5
//> parse li $(repeat '(' 1000) => error 68: expected less nesting
//> parse li $(repeat - 1000)5 => error 68: expected less nesting
//> parse $(repeat x 1000) => error 1: unknown instruction '$(repeat x 40)...'
EOF
