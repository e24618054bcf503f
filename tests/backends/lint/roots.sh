#!/bin/sh
# Only the named files are looked at, and every root that reaches them has a say.
. "$TOP_SRCDIR/tests/cli/roots/inputs/lib.sh"

enter_project
gpu=core/lib/Gpu
put $gpu/Shared.td 'class ForOld; class ForExtra; class ForNone;' \
    'class Sized : Insn<0> { let Op = 1; }'
echo 'def O : ForOld, Sized; class Elsewhere;' >>$gpu/Old.td
echo 'def E : ForExtra, Sized { let Op = 2; }' >>$gpu/Extra.td

run 1 tdgen lint $gpu/Shared.td
equal "$(grep -c warning: stdout)" 1
contains stdout "'ForNone'"
contains stderr "judged over $gpu/Extra.td, $gpu/Old.td"

run 1 tdgen lint $gpu/Shared.td $gpu/Old.td
contains stdout "'Elsewhere'"
run 1 tdgen lint $gpu/Shared.td --root $gpu/Extra.td
contains stdout "'ForOld'" overridden-let
run 2 tdgen lint $gpu/Loads.td --root $gpu/Old.td
contains stderr 'no root that evaluates includes'

echo 'def Broken : Missing;' >>$gpu/Extra.td
run 1 tdgen lint $gpu/Shared.td
contains stderr "judged over $gpu/Gpu.td, $gpu/Old.td" "do not evaluate: $gpu/Extra.td"
