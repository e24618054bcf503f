#!/bin/sh
# --git finds the same change from any folder, through links and submodules, and under git itself.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

isolate_git
here=$(pwd -P)

# finds CHANGE FOLDER ARGUMENT...
finds() {
    change=$1 folder=$2
    shift 2
    run 1 env -C "$folder" "$TDGEN" diff "$@"
    contains stdout "x: $change"
}

mkdir -p repo/sub/deep repo/other outside
git init -q repo
echo 'def A { int x = 0; }' >repo/sub/a.td
echo 'include "a.td"' >repo/sub/deep/root.td
echo 'def Far;' >outside/far.td
ln -s ../outside/far.td repo/far.td
commit zero
echo 'def A { int x = 1; }' >repo/sub/a.td
commit one
echo 'def A { int x = 2; }' >repo/sub/a.td

finds '1 -> 2' repo/sub --git HEAD a.td
finds '1 -> 2' repo/sub --git HEAD ./deep/../a.td
finds '1 -> 2' repo/sub --git HEAD deep/root.td
finds '1 -> 2' repo/sub/deep --git HEAD -I .. root.td
finds '1 -> 2' repo/other --git HEAD ../sub/a.td # git has no such folder
finds '0 -> 1' repo/sub --git zero..one a.td

ln -s repo/sub folder-link
ln -s ../repo/sub/a.td outside/link.td
finds '1 -> 2' folder-link --git HEAD a.td
finds '1 -> 2' . --git HEAD outside/link.td
git init -q second
ln -s ../repo/sub/a.td second/link.td
commit only second
finds '1 -> 2' second --git HEAD link.td
run 2 tdgen diff --git HEAD repo/far.td
contains stderr 'git does not track'

touch 'repo/sub/~' 'repo/sub/{1}'
finds '0 -> 2' repo/sub --git @~ a.td
finds '0 -> 2' repo/sub --git '@{1}' a.td
finds '0 -> 1' repo/sub --git @~..@ a.td
finds '1 -> 0' repo/sub --git @..zero a.td
rm 'repo/sub/~' 'repo/sub/{1}'

# As hooks have it.
for setting in "$here/repo/.git" .git ../.git; do
    export GIT_DIR="$setting"
    finds '1 -> 2' repo --git HEAD sub/a.td
    finds '1 -> 2' repo/sub --git HEAD a.td
    unset GIT_DIR
done

# An alias in a linked work tree.
git -C repo worktree add -q ../linked zero
echo 'def A { int x = 5; }' >linked/sub/a.td
# shellcheck disable=SC2016
for line in '"$TDGEN" diff --git HEAD sub/a.td' 'cd sub && "$TDGEN" diff --git HEAD a.td'; do
    run 1 git -C linked/sub -c "alias.td=!$line" td
    contains stdout 'x: 0 -> 5'
done

# A work tree that only the environment ties to its repository.
mkdir -p loose/sub
echo 'def A { int x = 7; }' >loose/sub/a.td
export GIT_DIR=../../repo/.git GIT_WORK_TREE=..
finds '1 -> 7' loose/sub --git HEAD a.td
unset GIT_DIR GIT_WORK_TREE

# A submodule is read as the revision records it.
git init -q repo/vendor
echo 'def V { int x = 1; }' >repo/vendor/v.td
commit v1 repo/vendor
echo 'include "v.td"' >repo/uses-vendor.td
commit two
echo 'def V { int x = 2; }' >repo/vendor/v.td
commit v2 repo/vendor
echo 'def A { int x = 3; }' >repo/sub/a.td
finds '1 -> 2' repo --git HEAD -I vendor uses-vendor.td
finds '2 -> 3' repo --git HEAD -I vendor -I sub sub/deep/root.td
export GIT_DIR="$here/repo/.git"
finds '1 -> 2' repo --git v1 vendor/v.td
unset GIT_DIR

# One that cannot be read hides nothing, and is not passed over for a file that it has.
rm -rf repo/vendor/.git
finds '2 -> 3' repo --git HEAD -I vendor -I sub sub/deep/root.td
cp repo/vendor/v.td outside
run 2 tdgen diff --git HEAD -I repo/vendor -I outside repo/uses-vendor.td
contains stderr "cannot read 'repo/vendor/v.td'"

# tdgen installed inside the repository.
echo 'include "tdgen/Tables.td" def T { int x = 1; }' >repo/table.td
git -C repo add table.td
git -C repo commit -qm table
sed -i 's/x = 1/x = 2/' repo/table.td
mkdir -p repo/local/bin repo/local/share/tdgen
cp "$TDGEN" repo/local/bin/tdgen
cp -R "$TOP_SRCDIR/td/tdgen" repo/local/share/tdgen
chmod -R u+w repo/local
TDGEN=$here/repo/local/bin/tdgen
finds '1 -> 2' repo --git HEAD table.td
