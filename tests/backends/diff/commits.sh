#!/bin/sh
# --git with no file reviews every root that a change reaches; with a part, it finds the root.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"
. "$TOP_SRCDIR/tests/cli/roots/inputs/lib.sh"

isolate_git
scratch=$PWD
enter_project
rmdir .git
git init -q .
printf 'stdout\nstderr\nbuild\n' >.gitignore
gpu=core/lib/Gpu
put core/lib/Cpu/Cpu.td 'include "core/Base.td"' 'include "Shared.td"'
put core/lib/Cpu/Shared.td 'def HALT : Insn<7>;'
put docs/Lost.td 'def X : Missing;'
put test/error.td 'include "core/Base.td"' 'def E : Insn<"wrong">;'
commit start .

undo() {
    git reset -q --hard start
    git clean -qfd
}

run 0 tdgen diff --git HEAD
echo 'Same: no .td file changed' | same stdout

put $gpu/Shared.td 'def NOP : Insn<5>;'
put docs/Lost.td 'def Y : Missing;'
put build/Ignored.td 'def Ignored;'
run 1 tdgen diff --git HEAD
same stdout <<END
Different: in 3 of 3 roots; 1 changed file not reviewed
  $gpu/Gpu.td: Different: 1 changed, of 2 records
  $gpu/Old.td: Different: 1 changed, of 2 records
  $gpu/Extra.td: Different: 1 changed, of 3 records
  docs/Lost.td: Changed, but no root reaches it

In $gpu/Gpu.td, and likewise in 2 other roots:

1 record changed: Op
    Op: 0 -> 5
  NOP  $gpu/Shared.td:1
END
commit slip .
cp stdout "$scratch/expected"
git checkout -q start
run 1 tdgen diff --git start..slip
same stdout <"$scratch/expected"
run 1 env -C core/lib/Cpu "$TDGEN" diff --git start..slip # which has a Shared.td of its own
contains stdout 'in 3 of 3 roots' 'Op: 0 -> 5'
run 1 tdgen diff --git start..slip --json
contains stdout '{"different":true,"summary":{"added":0,"removed":0,"changed":3,' \
    "\"roots\":[{\"old\":\"$gpu/Gpu.td\",\"new\":\"$gpu/Gpu.td\",\"error\":null,\"different\":true" \
    '"unreached":["docs/Lost.td"]}'
run 0 tdgen diff --git start..slip --record LD --record IsOld
run 2 tdgen diff --git start..slip --record NPO
contains stderr "no record is named 'NPO'"
run 1 tdgen diff --git start..slip --tables --instrs

# A part, or one root.
run 1 tdgen diff --git start..slip $gpu/Shared.td
verdict 'Different: 1 changed, of 2 records'
contains stderr "evaluating $gpu/Gpu.td" "also reached from $gpu/Old.td"
run 1 tdgen diff --git start..slip --root $gpu/Extra.td
verdict 'Different: 1 changed, of 3 records'
run 2 tdgen diff --git start..slip --root core/lib/Cpu/Cpu.td $gpu/Shared.td
contains stderr 'does not include'

# Two trees, and two parts of one.
mkdir -p "$scratch/copy/.git"
git archive slip | tar -xC "$scratch/copy"
run 1 tdgen diff $gpu/Shared.td ../copy/$gpu/Shared.td
contains stdout 'Op: 0 -> 5'
run 2 tdgen diff $gpu/Shared.td $gpu/Loads.td
contains stderr 'have the same root'

# Roots that come, go and move.
put core/lib/Dsp/Dsp.td 'include "core/Base.td"' 'def MAC : Insn<3>;'
rm $gpu/Old.td
mv core/lib/Cpu core/lib/Host
mv core/lib/Host/Cpu.td core/lib/Host/Host.td
run 1 tdgen diff --git HEAD
contains stdout 'core/lib/Dsp/Dsp.td (new): Different: 1 added' "$gpu/Old.td (removed): Different: 2 removed" \
    'core/lib/Cpu/Cpu.td -> core/lib/Host/Host.td: Same: no difference in 1 record'
lacks stdout 'no root reaches'
undo

# A part that is split off, and a link that points elsewhere.
put $gpu/Loads.td 'class Load<int op> : Insn<op>;' 'include "Wide.td"'
put $gpu/Wide.td 'def LD : Load<1>;'
run 0 tdgen diff --git HEAD
verdict 'Same: 2 roots compared'
run 0 tdgen diff --git HEAD $gpu/Wide.td
undo
ln -sf ../Gpu/Shared.td core/lib/Cpu/Shared.td
run 1 tdgen diff --git HEAD
contains stdout 'core/lib/Cpu/Cpu.td: Different'
undo

# A root that never evaluated is no trouble while others read the change; a root that breaks is.
put core/include/core/Base.td '// A comment.' 'class Insn<int op> { int Op = op; }'
run 0 tdgen diff --git HEAD
contains stdout 'Same: 5 roots compared; 1 not compared' 'test/error.td: Not compared: it does not evaluate'
undo
put $gpu/Loads.td 'def LD : Broken;'
run 2 tdgen diff --git HEAD
verdict Incomplete
contains stderr "there is no class 'Broken'"
undo
put new/Root.td 'include "core/Base.td"' 'def N : Broken;'
run 2 tdgen diff --git HEAD
contains stderr "there is no class 'Broken'"
undo

# However many roots differ, and in however many ways, the report fits a screen.
for i in $(seq 30); do
    put "many/$i.td" 'include "core/Base.td"'
    for j in $(seq 12); do
        echo "def R${i}_$j : Insn<$j> { int Twice$j = !add(Op, Op); }" >>"many/$i.td"
    done
done
commit many .
put core/include/core/Base.td 'class Insn<int op> { int Op = !add(op, 1); }'
for i in $(seq 9); do put "docs/$i.td" 'def X : Missing;'; done
run 1 tdgen diff --git HEAD
fits_a_screen
contains stdout 'in 34 of 35 roots' 'more roots' 'more such files' 'Op: '
run 1 tdgen diff --git HEAD --all
contains stdout 'In many/30.td:' 'docs/9.td'
