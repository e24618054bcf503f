#!/bin/sh
# Each fuzz target gets through every seed, and so through all that fuzzing has found before.
. "$TOP_SRCDIR/tests/harness/lib.sh"

for target in language backends parser assembler; do
    sh "$HERE/gather-seeds" "$target" "$target"
    "$TOP_BUILDDIR/tests/fuzz/replay-$target" "$target"/*
done

# The server's documents are the language's seeds.
if [ -x "$TOP_BUILDDIR/tdgen-lsp" ]; then
    "$TOP_BUILDDIR/tests/fuzz/replay-server" "$TOP_SRCDIR"/tests/lsp/inputs/seeds/* language/*
fi
