#!/bin/sh
# The harness passes a case whose expectations are met, and fails one for each kind that is not.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >program <<'END'
#!/bin/sh
printf 'first\nsecond %s\n' "$*"
echo 'case.td:1:5: error: no such class' >&2
echo 'case.td:9:1: note: included from here' >&2
exit 1
END
chmod +x program

# verdict STATUS LINE...: the harness gives that status for a case made of the lines.
verdict() {
    status=$1
    shift
    printf '%s\n' "$@" >case.td
    run "$status" env TDGEN="$PWD/program" UPDATE= sh "$TOP_SRCDIR/tests/harness/run" case.td
}

verdict 0 '// ERROR 1:5: no such'
verdict 0 '// ERROR @5: no such' '// NOTE case.td:9: included'
verdict 0 '// ERROR @:' '// ARGS: -a %s "b c"' '// OUT: first' '// OUT: -a case.td b c' '// NOT: third'

verdict 1 '// ERROR 1:6: no such'
verdict 1 '// ERROR 1:5: another text'
verdict 1 '// WARNING 1:5: no such' '// STATUS: 1'
verdict 1 '// OUT: first' '// STATUS: 1'
verdict 1 '// ERROR @:' '// STATUS: 2'
verdict 1 '// ERROR @:' '// OUT: second' '// OUT: first'
verdict 1 '// ERROR @:' '// NOT: first'
verdict 1 'def A;'
contains stdout 'expects nothing'

printf 'first\nsecond case.td\n' >case.out
verdict 0 '// ERROR @:'
echo more >>case.out
verdict 1 '// ERROR @:'
