# shellcheck shell=sh
# Helpers for the tests that build tdgen afresh. They are too slow for `make check`; CI runs them.
. "$TOP_SRCDIR/tests/harness/lib.sh"

scratch=$PWD
jobs=$(getconf _NPROCESSORS_ONLN)
unset MAKEFLAGS MFLAGS MAKELEVEL

# Makes the release tarball, and goes into what it unpacks to.
enter_release() {
    run 0 make -C "$TOP_BUILDDIR" dist
    release=$(tdgen --version | tr ' ' -)
    tar -xzf "$TOP_BUILDDIR/$release.tar.gz"
    mv "$release" source
    cd source || exit
}

# path_without PATTERN...: prints a PATH that lacks the programs whose names match.
path_without() {
    mkdir "$scratch/tools"
    (
        IFS=:
        # shellcheck disable=SC2086 # split at the colons
        for folder in $PATH; do ln -s "$folder"/* "$scratch/tools" 2>/dev/null || :; done
        cd "$scratch/tools"
        for pattern; do find . -name "$pattern" -exec rm {} +; done
    )
    echo "$scratch/tools"
}

# build_tdgen CONFIGURE-ARGUMENT...: without optimisation, which would triple the time.
build_tdgen() {
    run 0 ./configure --enable-werror CFLAGS=-O0 LDFLAGS= "$@"
    run 0 make -j"$jobs"
}

# check_installation PREFIX [CASE]: removes the source, then runs tests/integration or one case of it.
check_installation() {
    cd "$scratch" || exit
    rm -rf source
    TDGEN=$1/bin/tdgen TDGEN_LIBDIR=$1/lib TDGEN_DATADIR=$1/share \
        "$TOP_SRCDIR/tests/harness/run" "$TOP_SRCDIR/tests/integration/${2-}" >results ||
        fail "$(cat results)"
    if grep SKIP results; then exit 77; fi
}

# check_other_system RUNNER CONFIGURE-ARGUMENT...: a static program for another system passes the
# language's cases, and writes what this build does. RUNNER is an emulator, or `env`.
check_other_system() {
    runner=$1
    shift
    enter_release
    # Of this machine's headers, another C library must see only these.
    mkdir "$scratch/include"
    cp /usr/include/uthash.h /usr/include/utlist.h "$scratch/include"
    run 0 ./configure --enable-werror --disable-shared --without-libedit --without-libyaml \
        CFLAGS=-O0 CPPFLAGS="-I$scratch/include" "$@"
    run 0 make -j"$jobs" tdgen LDFLAGS=-all-static
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$runner" "$PWD/tdgen" >"$scratch/other"
    chmod +x "$scratch/other"
    cd "$scratch" || exit

    cases=$TOP_SRCDIR/tests/lang
    TDGEN=$scratch/other "$TOP_SRCDIR/tests/harness/run" "$cases/statements" "$cases/values" \
        "$cases/operators" "$cases/faults" "$cases/latest" "$cases/text" "$cases/errors/located.sh" \
        "$TOP_SRCDIR/tests/backends/dump" >results || fail "$(grep -v '^ok' results)"

    same_there "$TOP_SRCDIR/td/buf/Buf.td"
    llvm=$TDGEN_SHARED/corpus/llvm-21/llvm
    if [ -d "$llvm" ]; then
        same_there -I "$llvm/include" "$llvm/lib/Target/LoongArch/LoongArch.td"
    fi
}

# same_there ARGUMENT...: the other system's program gives the same records and headers.
same_there() {
    for side in "$TDGEN" "$scratch/other"; do
        run 0 "$side" "$@" --dump-json
        mv stdout "${side##*/}.json"
        run 0 "$side" "$@" --gen-c="${side##*/}.headers"
    done
    cmp tdgen.json other.json
    diff -r tdgen.headers other.headers
}
