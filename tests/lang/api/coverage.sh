#!/bin/sh
# Each public function is tested and is in the manual, and the header is clean C and C++.
. "$TOP_SRCDIR/tests/lang/api/inputs/lib.sh"

public_functions >functions
contains functions td_new td_value_format
cat "$HERE"/inputs/*.[ch] >tests
while read -r name; do
    contains tests "$name("
    contains "$TOP_SRCDIR/man/libtdgen.3" "\\fB$name\\fP("
done <functions
check_header tdgen.h -I"$TOP_SRCDIR/lang"
