/* Judging each `let` by what it does to the finished defs. */
#ifndef TD_LETS_H
#define TD_LETS_H

#include "origin/changes.h"

/* `wanted` has an entry for each source, and tells whether to judge the lets in it. */
td_let_verdicts td_judge_wanted_lets(td_model *m, const bool *wanted);

#endif
