/* Finding the names nearest to a misspelt one. td_suggest() is declared in tdgen-tools.h. */
#ifndef TD_SUGGEST_H
#define TD_SUGGEST_H

#include "base/arena.h"
#include "tdgen-tools.h"

/* "; did you mean 'a' or 'b'?" for the end of a message, with those that are nearest; or "". */
const char *td_did_you_mean(td_arena *arena, const td_suggestions *suggestions);

#endif
