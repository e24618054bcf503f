#!/bin/sh
# Wherever memory is refused, a command says so, returns its status of failure and leaves no file.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need nm
! sanitized || skip "AddressSanitizer has its own malloc()"
nm -u "$TDGEN" >imported
if grep -w 'exit' imported; then
    fail 'tdgen calls exit()'
fi
$CC -shared -fPIC -Wl,--no-undefined -o refuse.so "$HERE/inputs/refuse.c" || skip 'this needs glibc'

mkdir out
: >input

# survives STATUS ARGUMENT...: allows one more allocation each time, until the command succeeds.
survives() {
    failure=$1
    shift
    echo "trying: $*"
    run 0 tdgen "$@" <input
    mv stdout expected
    allowed=0
    while rm -f out/*; do
        status=0
        ALLOWED=$allowed LD_PRELOAD=$PWD/refuse.so "$TDGEN" "$@" <input >stdout 2>stderr || status=$?
        [ "$status" != 0 ] || break
        # Until it knows the command, the status is 1.
        [ "$status" = "$failure" ] || [ "$status" = 1 ] || fail "status $status after $allowed"
        contains stderr 'memory'
        [ -z "$(ls -A out)" ] || fail "a file is left after $allowed"
        allowed=$((allowed + 1 + allowed / 50))
    done
    [ "$allowed" -gt 0 ] || fail 'nothing was refused'
    same stdout <expected
}

tiny8=$TOP_SRCDIR/td/tiny8/Tiny8.td
survives 1 --help
survives 1 "$tiny8" -o out/records
survives 1 "$tiny8" --gen-c=out
survives 1 show "$tiny8" --class Instruction
survives 1 explain "$tiny8" ADD
survives 1 eval '!add(1, 2)'
survives 1 asm "$tiny8" "$TOP_SRCDIR/td/tiny8/sum.s" -o out/sum
survives 2 diff "$tiny8" "$tiny8"
printf '%s\n' 'class C<int n> { int N = n; }' 'def A : C<1>;' 'def A : C<2>;' 'A.N' >input
survives 1 repl
