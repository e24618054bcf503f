#!/bin/sh
# The Debian package builds, and what it holds runs. The machine's own packages are left alone.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need dpkg-buildpackage dh
enter_release
rm lang/syntax/grammar.[ch] lang/syntax/scanner.c # so that it builds as a clone would
run 0 env -u CC -u CFLAGS -u LDFLAGS DEB_BUILD_OPTIONS="noopt nocheck parallel=$jobs" \
    dpkg-buildpackage -b -us -uc
cd "$scratch"
equal "tdgen $(dpkg-deb --field tdgen_*.deb Version)" "$(tdgen --version)"

dpkg-deb --extract tdgen_*.deb root
(cd root/usr && find . ! -type d) >files
contains files include/tdgen.h libtdgen.so.0 libtdgen.a tdgen.pc tdgen-config.cmake tdgen.m4 \
    man1/tdgen.1 man3/libtdgen.3 man5/tdgen.5 completions/tdgen vendor-completions/_tdgen
check_installation "$scratch/root/usr" cmake-ninja.sh
