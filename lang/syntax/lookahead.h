/* Finding the definition of a name that was used too early. It goes by the tokens alone, because
 * the error may have kept that definition from being evaluated. */
#ifndef TD_LOOKAHEAD_H
#define TD_LOOKAHEAD_H

#include "syntax/source.h"

/* `wanted` is a keyword and a name, as in "class Reg". "def" also stands for a variable and for a
 * field of the same body, and "class" for a deftype. Nowhere if no such thing follows `use`. */
td_loc td_find_later(const td_sources *sources, td_loc use, const char *wanted);

#endif
