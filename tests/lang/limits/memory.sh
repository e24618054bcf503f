#!/bin/sh
# Memory that the system refuses is an error like any other.
. "$TOP_SRCDIR/tests/harness/lib.sh"
. "$HERE/inputs/limits.sh"

! sanitized || skip "AddressSanitizer cannot run in a small address space"
cat >input.td <<'END'
defvar text = !interleave(!listsplat("0123456789", 10000), "");
foreach i = 0...99999 in def X # i { string Text = !toupper(i # !cast<string>(text)); }
END
passes_limit --max-memory
ADDRESS_SPACE=500000
run 1 confined --null-backend input.td
contains stderr 'error: ' 'out of memory'
