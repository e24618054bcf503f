#!/bin/sh
# The Autotools example, its release, and the version check.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need autoreconf automake make
enter_example autotools
run 0 autoreconf -i
mkdir 'build folder'
(cd 'build folder' && run 0 ../configure)
check_rebuilds 'build folder/planets' make -C 'build folder' -j 4

rm 'build folder/planets_tables.h'
run 0 make -C 'build folder' -j 4 planets
run 0 make -C 'build folder' distdir
[ -f 'build folder/planets-1.0/bodies.td' ] || fail 'the release lacks a source'
run 0 make -C 'build folder' clean
equal "$(find . -name '*.tdstamp*' -o -name '*.h')" ''

printf '#!/bin/sh\necho tdgen 0.9.0\n' >old-tdgen
chmod +x old-tdgen
run 1 ./configure TDGEN="$PWD/old-tdgen"
contains stderr 'tdgen 1.0 or later was not found'
