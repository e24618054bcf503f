#!/bin/sh
# One dash or two, = or a space, attached values, options anywhere, and standard input.
. "$TOP_SRCDIR/tests/harness/lib.sh"

mkdir first second
echo 'def from_first : C;' >first/part.td
echo 'def from_second : C;' >second/part.td
cat >main.td <<'END'
class C;
include "part.td"
#ifdef EXTRA
def extra : C;
#endif
END

# lists EXPECTED ARGUMENT...
lists() {
    expected=$1
    shift
    run 0 tdgen "$@"
    equal "$(cat stdout)" "$expected"
}

lists 'from_first, ' --print-enums --class=C -I first -I second main.td
lists 'from_second, ' -print-enums -class C -Isecond -Ifirst main.td
lists 'extra, from_first, ' main.td -I=first --D EXTRA --class C -print-enums
lists 'extra, from_first, ' -DEXTRA --I=first --class=Other --class=C --print-enums <main.td
lists 'from_first, ' -Ifirst --class=C --print-enums - <main.td
cp main.td ./-dashed.td
lists 'from_first, ' -Ifirst --class=C --print-enums -- -dashed.td
lists '' -Ifirst --null-backend main.td

echo 'def a;' | tdgen --dump-json >stdout
contains stdout '"!locs":["<stdin>:1"]'

# Actions run in the order given, once each.
run 0 tdgen -Ifirst main.td --print-enums --class=C --print-records --print-enums
equal "$(head -n 2 stdout)" 'from_first, 
------------- Classes -----------------'
equal "$(tail -n 1 stdout)" '}'

# What LLVM's builds pass.
lists 'from_first, ' -Ifirst --class=C --print-enums main.td --long-string-literals=0 -asmparsernum=0
tdgen -Ifirst main.td -o out
for answer in true 1 TRUE false 0; do
    touch -t 200001010000 out
    tdgen -Ifirst main.td -o out --write-if-changed --write-if-changed=$answer
    case $answer in
    false | 0) equal "$(find out -mtime +1)" '' ;;
    *) equal "$(find out -mtime +1)" out ;;
    esac
done
run 2 tdgen main.td --write-if-changed=yes
contains stderr "not 'yes'"
run 2 tdgen main.td -asmparsernum=x
