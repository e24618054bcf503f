#!/bin/sh
# --git reads a revision, includes too, and leaves the work tree alone.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

isolate_git

snapshot() {
    (cd repo && find . -type f -exec cksum {} + | sort)
}

mkdir -p outside repo/src repo/v1 repo/v2 repo/gone
git init -q repo
echo 'class Base { int Size = 4; }' >outside/base.td
printf 'include "%s"\n' base.td ../lib/part.td >repo/src/root.td
echo 'def A : Base { int x = 1; }' >repo/v1/part.td
echo 'def A : Base { int x = 2; }' >repo/v2/part.td
echo 'def G { int x = 1; }' >repo/gone/g.td
ln -s v1 repo/lib
commit one
rm repo/lib
ln -s v2 repo/lib
echo 'def G { int x = 2; }' >repo/gone/g.td
commit two
rm -r repo/gone
echo 'def A : Base { int x = 3; }' >repo/v2/part.td
snapshot >before

run 1 tdgen diff --git HEAD -I outside repo/src/root.td
contains stdout 'x: 2 -> 3'
run 1 tdgen diff --git one -I "$PWD/outside" "$PWD/repo/src/root.td"
contains stdout 'x: 1 -> 3'
run 1 tdgen diff --git HEAD~1..HEAD -I outside repo/src/root.td
contains stdout 'x: 1 -> 2'
run 1 tdgen diff --git ..one -I outside repo/src/root.td
contains stdout 'x: 2 -> 1'
run 0 tdgen diff --git two.. -I outside repo/src/root.td
run 0 tdgen diff --git two...one -I outside repo/src/root.td
run 1 tdgen diff --git one..two repo/gone/g.td
contains stdout 'x: 1 -> 2'
ln -s repo/src shortcut
run 1 env -C shortcut "$TDGEN" diff --git one -I ../../outside root.td
contains stdout 'x: 1 -> 3'
run 1 tdgen diff --git one -I outside shortcut/root.td
contains stdout 'x: 1 -> 3'
snapshot | same before

# A file that the revision lacks is not taken from the work tree.
echo 'def N;' >repo/new.td
run 2 tdgen diff --git two repo/new.td
contains stderr 'the old side (repo/new.td at two) does not evaluate'

# Revisions and paths are text, never options or commands.
# shellcheck disable=SC2016
for revision in missing --output=made '$(touch made)' 'one; touch made' '' one..-h one:src ^one; do
    run 2 tdgen diff --git="$revision" -I outside repo/src/root.td
    contains stderr 'git knows no revision'
done
# shellcheck disable=SC2016
odd='repo/-x $(touch made) :(top)*
"q".td'
echo 'def A { int x = 1; }' >"$odd"
ln -s loop repo/loop
commit three
echo 'def A { int x = 2; }' >"$odd"
run 1 tdgen diff --git three "$odd"
contains stdout 'x: 1 -> 2'
equal "$(find . -name made)" ''
run 2 tdgen diff --git three..three repo/loop

run 2 tdgen diff --git HEAD outside/base.td
contains stderr 'not in a git work tree'
run 2 env PATH=/nonexistent "$TDGEN" diff --git HEAD repo/new.td
contains stderr 'cannot run git'
