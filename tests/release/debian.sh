#!/bin/sh
# The Debian packages build and pass lintian, and what they hold runs.
# The machine's own packages are left alone.
. "$TOP_SRCDIR/tests/release/inputs/lib.sh"

need dpkg-buildpackage dh lintian
enter_release
rm lang/syntax/grammar.[ch] lang/syntax/scanner.c # so that it builds as a clone would
run 0 env -u CC -u CFLAGS -u LDFLAGS DEB_BUILD_OPTIONS="noopt nocheck parallel=$jobs" \
    dpkg-buildpackage -b -us -uc
cd "$scratch"
equal "tdgen $(dpkg-deb --field tdgen_*.deb Version)" "$(tdgen --version)"

run 0 lintian --fail-on error,warning tdgen_*.changes

for package in tdgen tdgen-common libtdgen0 libtdgen-dev; do
    dpkg-deb --extract "$package"_*.deb root
done
(cd root/usr && find . ! -type d) >files
contains files include/tdgen.h libtdgen.so.0 libtdgen.a tdgen.pc tdgen-config.cmake tdgen.m4 \
    man1/tdgen.1 man3/libtdgen.3 man5/tdgen.5 completions/tdgen vendor-completions/_tdgen
check_installation "$scratch/root/usr" cmake-ninja.sh
