#!/bin/sh
# tablegen_compile_commands.yml gives roots and their folders.
. "$TOP_SRCDIR/tests/cli/roots/inputs/lib.sh"

enter_project
here=$(pwd -P)
gpu=core/lib/Gpu

entry() {
    printf -- '--- !FileInfo:\n  filepath: "%s"\n  includes: "%s"\n' "$here/$1" "$2"
}

# No search of the tree would find this folder.
put build/CMakeCache.txt
put 'build/made here/Made.td' 'def Made;'
put $gpu/Old.td 'include "core/Base.td"' 'include "Made.td"' 'include "Shared.td"'
{
    entry gone/Gone.td "$here"
    entry $gpu/Old.td "$here/build/made here;$here/core/include"
    entry $gpu/Old.td "$here/wrong"
} >build/tablegen_compile_commands.yml

if ! grep -q 'define HAVE_LIBYAML' "$TOP_BUILDDIR/config.h"; then
    run 1 tdgen eval 1 $gpu/Shared.td --compile-commands build
    contains stderr 'built without libyaml'
    skip 'tdgen was built without libyaml'
fi

run 0 tdgen eval Made $gpu/Shared.td
contains stderr "evaluating $gpu/Old.td with -I build/made here -I core/include, as in build/tablegen" \
    "also reached from $gpu/Gpu.td"

# What it does not list still comes from the tree.
run 0 tdgen eval LD.Op $gpu/Loads.td

mkdir -p ../far/away
mv build/tablegen_compile_commands.yml ../far/away
run 1 tdgen eval Made $gpu/Shared.td
run 0 tdgen eval Made $gpu/Shared.td --compile-commands ../far/away
run 1 tdgen eval Made $gpu/Shared.td --compile-commands absent.yml
contains stderr "cannot read 'absent.yml'"

printf -- '--- !FileInfo:\n  filepath: "open\n' >build/tablegen_compile_commands.yml
run 0 tdgen eval LD.Op $gpu/Loads.td
contains stderr 'warning: cannot read' 'line 3'
