# shellcheck shell=sh
# Helpers for the tests that hold the manual and the completions to --help.
. "$TOP_SRCDIR/tests/harness/lib.sh"

help_commands() {
    tdgen --help | awk '/^Commands/ { on = 1 } !NF { on = 0 } on && /^  [a-z]/ { print $1 }'
}

# help_options [COMMAND]: the names of its options, in byte order.
help_options() {
    tdgen "$@" --help | sed -n 's/^  \(-[-A-Za-z0-9]*\).*/\1/p' | sort
}

# Makes files and a folder to complete, and puts the program on the path.
prepare_completion() {
    mkdir bin 'folder one'
    ln -s "$TDGEN" bin/tdgen
    PATH=$PWD/bin:$PATH
    touch first.td first.txt
}
