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
