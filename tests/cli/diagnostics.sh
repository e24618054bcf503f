#!/bin/sh
# Carets line up, long lines are cut, and source text cannot steer the terminal.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# Line 3 of the message holds the caret.
caret_column() {
    run 1 tdgen in.td
    awk 'NR == 3 { print index($0, "^") }' stderr
}

echo 'def a : Absent;' >in.td
equal "$(caret_column)" 9
contains stderr 'in.td:1:9: error: ' 'def a : Absent;'

printf '\tdef a :\tAbsent;\n' >in.td
equal "$(caret_column)" 17
contains stderr '        def a : Absent;'

# Two wide characters, then an e with a combining accent: five columns in nine bytes.
printf 'def "\346\274\242\345\255\227e\314\201" : Absent;\n' >in.td
equal "$(caret_column)" 15

printf '/* \033[2J \377 \342\200\256 */ def a : Absent;\n' >in.td
equal "$(caret_column)" 35
contains stderr '/* \x1B[2J \xFF \u202E */'

awk 'BEGIN { printf "%5000sdef a : Absent;%5000s\n", "", "// end" }' >in.td
equal "$(caret_column)" 104
equal "$(awk 'NR == 2 { print length($0), index($0, "Absent") }' stderr)" '166 104'

escape=$(printf '\033')
printf 'assert 0, "\033]0;title\007";\n' >in.td
run 1 tdgen in.td
lacks stderr "$escape"
contains stderr '\x1B]0;title\x07'

run 1 tdgen --color in.td
contains stderr "${escape}[0;1;31merror: "
run 1 tdgen --color=never in.td
lacks stderr "$escape"
