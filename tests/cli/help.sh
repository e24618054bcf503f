#!/bin/sh
# --help, --version and --time-phases; and a subcommand is found after options.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 tdgen --version
grep -qx 'tdgen [0-9]*\.[0-9]*\.[0-9]*' stdout || fail "an odd version: $(cat stdout)"

run 0 tdgen --help
contains stdout 'Usage: tdgen [OPTIONS]' '--gen-c=DIR' '-I DIR' '--max-nesting=N' '--color[=WHEN]'
tdgen -h | same stdout

run 0 tdgen -I diff --std latest show --help
contains stdout 'Usage: tdgen show' '--max-nesting=N'

echo 'def a;' >a.td
run 0 tdgen a.td --time-phases --dump-json
contains stderr evaluate dump-json total
lacks stdout total
