#!/bin/sh
# A real editor gets errors, a quick fix, a hover, a rename and a definition from the server.
. "$TOP_SRCDIR/tests/harness/lib.sh"

[ -x "$TOP_BUILDDIR/tdgen-lsp" ] || skip "tdgen-lsp was not built, for want of jansson"
need nvim
export HOME="$PWD" XDG_CONFIG_HOME="$PWD" XDG_STATE_HOME="$PWD" XDG_CACHE_HOME="$PWD"
nvim --clean --headless -c 'if has("nvim-0.11") | quit | else | cquit | endif' ||
    skip "nvim is older than 0.11"

mkdir -p 'my isa/.git'
cd 'my isa' || exit
printf 'class Insn<int op> { int Op = op; }\ninclude "Part é.td"\n' >Root.td
printf 'def ADD : Insn<1>;\r\n' >'Part é.td'
PATH=$TOP_BUILDDIR:$PATH nvim --clean --headless -n -c "luafile $HERE/inputs/session.lua" 2>log || {
    cat log
    exit 1
}
contains log 'the session went well'
