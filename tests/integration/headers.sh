#!/bin/sh
# The installed .td library is found, and the headers do not depend on where or when they are made.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

cp -R "$TOP_SRCDIR/td/buf" one
cp -R "$TOP_SRCDIR/td/buf" 'the other'
tdgen one/Buf.td --gen-c=first -d first.d
TZ=Pacific/Kiritimati tdgen "$PWD/the other/Buf.td" --gen-c="$PWD/second"
diff -r first second
if grep -rF -e "$PWD" -e "$TDGEN_DATADIR" -e "$(date +%Y-)" first; then
    fail 'a header holds a path or a date'
fi

library=$(cd "$TDGEN_DATADIR/tdgen" && pwd -P)
contains first.d "$(printf '%s\n' "$library" | sed 's/ /\\ /g')/tdgen/Target.td"
