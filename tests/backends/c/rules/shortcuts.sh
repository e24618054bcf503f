#!/bin/sh
# The edges of what a prepared configuration looks up. The driver tries each both ways.
. "$TOP_SRCDIR/tests/backends/c/rules/inputs/lib.sh"

answers shortcuts

# A rule's moves take room in proportion to its alternatives.
cat >bands.td <<'END'
include "base.td"
class Band<int i> : RuleNumber<32, scale = 2, min = !mul(i, 10), max = !add(!mul(i, 10), 8)>;
class Bands<int j> : RuleWritten<RuleChoice<!foreach(i, !range(31), Band<!add(!mul(j, 31), i)>)>>;
def A : Written<(ins Imm<RuleChoice<!foreach(j, !range(31), Bands<j>)>>:$a), " $a">;
//> print A 9608 => a 9608
//> print A 9607 => error: immediate does not fit
END
build_driver bands.td
./drive <bands.td
[ "$(wc -c <t_printer.h)" -lt 2000000 ] || fail "the printer's tables are too large"
