# shellcheck shell=sh
. "$TOP_SRCDIR/tests/harness/lib.sh"

# put FILE LINE...
put() {
    mkdir -p "$(dirname "$1")"
    put_file=$1
    shift
    printf '%s\n' "$@" >"$put_file"
}

# A small tree in the shape of LLVM's, in ./project, where the test goes on.
enter_project() {
    mkdir -p project/.git
    cd project || exit
    put core/include/core/Base.td 'class Insn<int op> { int Op = op; }'
    put core/lib/Gpu/Gpu.td '// The root.' 'include "core/Base.td"' 'include "Info.td"'
    put core/lib/Gpu/Old.td 'include "core/Base.td"' 'def IsOld;' 'include "Shared.td"'
    put core/lib/Gpu/Extra.td 'include "Gpu.td"' 'def Extra : Insn<9>;'
    put core/lib/Gpu/Info.td 'include "Shared.td"' 'include "Loads.td"'
    put core/lib/Gpu/Shared.td 'def NOP : Insn<0>;'
    put core/lib/Gpu/Loads.td 'class Load<int op> : Insn<op>;' 'def LD : Load<1>;'
}
