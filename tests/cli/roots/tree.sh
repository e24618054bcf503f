#!/bin/sh
# A part is evaluated through the root that the tree around it shows.
. "$TOP_SRCDIR/tests/cli/roots/inputs/lib.sh"

enter_project
gpu=core/lib/Gpu

run 0 tdgen show $gpu/Loads.td --own
contains stdout 'class Load<' 'def LD {'
lacks stdout NOP 'class Insn'
echo "tdgen: note: evaluating $gpu/Gpu.td with -I $gpu -I core/include" | same stderr

run 0 tdgen explain $gpu/Loads.td LD.Op
run 0 tdgen eval NOP.Op $gpu/Loads.td
echo LD.Op | run 0 tdgen repl $gpu/Loads.td
echo 1 | same stdout
run 0 env -C $gpu "$TDGEN" eval LD.Op Loads.td
contains stderr 'evaluating Gpu.td with -I . -I ../../include'

# A root needs only its folders, even if another wraps it.
run 1 tdgen eval Extra $gpu/Gpu.td
contains stderr "evaluating $gpu/Gpu.td"

# Two roots.
run 1 tdgen eval IsOld $gpu/Shared.td
contains stderr "Shared.td is also reached from $gpu/Old.td; choose with --root"
lacks stderr Extra.td
run 0 tdgen eval IsOld $gpu/Shared.td --root $gpu/Old.td
run 1 tdgen eval 1 $gpu/Loads.td --root $gpu/Old.td
contains stderr "does not include '$gpu/Loads.td'"
run 1 tdgen eval 1 $gpu/Loads.td --root absent.td
contains stderr "cannot read the root 'absent.td'"

# What evaluates as it is given is not searched for, and a build action never is.
run 1 tdgen eval NOP core/include/core/Base.td
lacks stderr evaluating
run 0 tdgen show -I core/include $gpu/Gpu.td LD
same stderr </dev/null
run 1 tdgen $gpu/Gpu.td
contains stderr "cannot find 'core/Base.td'"

# The current folder does not stand in for the root's.
put elsewhere/Info.td 'def Wrong;'
run 0 env -C elsewhere "$TDGEN" eval LD.Op ../$gpu/Loads.td

# A mistake is reported where it is, once.
put $gpu/Loads.td 'def LD : Insn<"one">;'
run 1 tdgen show $gpu/Loads.td
equal "$(grep -c error: stderr)" 1
lacks stderr "there is no class"
put lost/Part.td 'def X : Insn<1>;'
run 1 tdgen show lost/Part.td
contains stderr "there is no class 'Insn'"

# Only real includes count; one under a macro that is not set leads on to the next root.
put lost/A.td 'class Insn<int n>;' '// include "Part.td"' '/* /* */' 'include "Part.td" */' \
    'def C { code c = [{ include "Part.td" }]; }'
run 1 tdgen show lost/Part.td
lacks stderr evaluating
put lost/B.td 'class Insn<int n>;' '#ifdef WHOLE' 'include "Part.td"' '#endif'
run 1 tdgen show lost/Part.td
contains stderr 'unless a macro is set'
run 0 tdgen show lost/Part.td -DWHOLE
put lost/C.td 'class Insn<int n>;' 'include /* last */ "Part.td"'
run 0 tdgen show lost/Part.td
contains stderr 'evaluating lost/C.td'
run 1 tdgen show lost/Part.td -o lost/C.td
contains stderr 'would replace the input'

# A comment ends at a CR, as it does for the evaluator.
put cr/Part.td 'def X : Insn<1>;'
printf 'class Insn<int n>; // a\rinclude // b\r"Part.td"\r' >cr/Root.td
run 0 tdgen show cr/Part.td
contains stderr 'evaluating cr/Root.td'

# Another project of the tree, and includes that form a ring.
put front/include/front/Ops.td '#ifndef OPS' '#define OPS' 'include "core/Base.td"' \
    'include "front/More.td"' '#endif'
put front/include/front/More.td 'include "front/Ops.td"' 'def More : Insn<3>;'
run 0 tdgen eval More.Op front/include/front/Ops.td
contains stderr '-I front/include' '-I core/include'

# Without git, in a folder that no repository holds.
outside=$(mktemp -d /tmp/tdgen-roots.XXXXXX)
trap 'rm -rf "$outside"' EXIT
cp -R core front "$outside"
run 0 tdgen eval More.Op "$outside/front/include/front/Ops.td"
run 0 tdgen eval NOP.Op "$outside/$gpu/Shared.td" --root "$outside/$gpu/Old.td"
