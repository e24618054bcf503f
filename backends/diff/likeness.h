/* Pairs nameless defs that have no equal on the other side with their nearest like. */
#ifndef BACKENDS_DIFF_LIKENESS_H
#define BACKENDS_DIFF_LIKENESS_H

#include "backends/diff/contents.h"

/* `pairs` is over the nameless_defs() of each side; helpers are left as they are. Two defs are
 * alike if they have the same classes, or share half of their classes, fields and values. */
void pair_by_likeness(contents *const sides[SIDES], matching *pairs);

#endif
