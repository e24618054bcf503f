# shellcheck shell=sh
# Helpers for the tests of an installation, which `make installcheck` runs. TDGEN is the installed
# program, and TDGEN_LIBDIR and TDGEN_DATADIR are the installation's folders.
. "$TOP_SRCDIR/tests/harness/lib.sh"

PATH=${TDGEN%/*}:$PATH
export PKG_CONFIG_PATH="$TDGEN_LIBDIR/pkgconfig" ACLOCAL_PATH="$TDGEN_DATADIR/aclocal"
unset MAKEFLAGS MFLAGS MAKELEVEL

# enter_example NAME: goes into a copy of examples/builds/NAME, in a folder with spaces in its name.
enter_example() {
    cp -R "$TOP_SRCDIR/examples/builds/$1" 'my solar system'
    chmod -R u+w 'my solar system'
    cd 'my solar system' || exit
}

# Leaves the file `mark`, newer than all that was written before and older than all that will be.
mark_time() {
    touch earlier
    until touch mark && [ -n "$(find mark -newer earlier)" ]; do :; done
    until touch later && [ -n "$(find later -newer mark)" ]; do :; done
}

# written PATTERN: the names of the matching files that were written since mark_time.
written() {
    find . -type f -name "$1" -newer mark
}

# check_rebuilds PROGRAM COMMAND...: the command builds the example as it must after each edit.
check_rebuilds() {
    program=$1
    shift
    run 0 "$@"
    equal "$("$program")" "$(printf 'Earth 1\nMars 2')"

    mark_time
    run 0 "$@"
    equal "$(written '*.o')$(written '*.h')$(written '*stamp')" ''
    lacks stdout --gen-c Generating

    echo '// A comment changes no header.' >>bodies.td
    run 0 "$@"
    grep -qe --gen-c -e Generating stdout || fail 'an edit of an included file did not run tdgen'
    equal "$(written '*.o')$(written '*.h')" ''
    run 0 "$@"
    lacks stdout --gen-c Generating

    mkdir 'outer planets'
    echo 'def Neptune : Planet<16>;' >'outer planets/ice giants.td'
    cp bodies.td inner.td
    echo 'include "outer planets/ice giants.td"' >>bodies.td
    run 0 "$@"
    equal "$("$program" | tail -n 1)" 'Neptune 16'

    mark_time
    echo 'def Uranus : Planet<28>;' >>'outer planets/ice giants.td'
    run 0 "$@"
    equal "$("$program" | tail -n 1)" 'Uranus 28'

    mark_time
    echo 'def Pluto : Dwarf;' >>bodies.td
    if "$@" >stdout 2>&1; then fail 'the build passed over an error'; fi
    contains stdout 'bodies.td:6:13: error:'
    equal "$(written '*.h')" ''

    rm -r 'outer planets'
    cat inner.td >bodies.td
    run 0 "$@"
    equal "$("$program" | tail -n 1)" 'Mars 2'
}
