#!/bin/sh
# The caret stands under the culprit, after tabs and after wide and combining characters.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# caret_after PREFIX: how many columns come before the caret, with tabs expanded.
caret_after() {
    printf '%bdef X : Missing;\n' "$1" >input.td
    run 1 tdgen input.td
    expand stderr | awk '/^ *\^/ { print index($0, "^") - 1; exit }'
}

margin=$(caret_after '')
equal "$(caret_after '/* e */ ')" $((margin + 8))
equal "$(caret_after '/* é */ ')" $((margin + 8))
equal "$(caret_after '/* e\0314\0201 */ ')" $((margin + 8))
equal "$(caret_after '/* 大 */ ')" $((margin + 9))

column=$(caret_after '\t \t')
equal "$(expand stderr | awk '/def X/ { print index($0, "Missing") - 1; exit }')" "$column"
