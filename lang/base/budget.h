/* The budget: the limits that bound whatever an input controls, and the memory used so far. The
 * parser and the evaluator share one. */
#ifndef TD_BUDGET_H
#define TD_BUDGET_H

#include "base/pages.h"
#include "tdgen-tools.h"

enum { TD_OPTION_COUNT = TD_OPTION_MAX_ERRORS + 1 };

typedef struct td_budget {
    uint64_t limits[TD_OPTION_COUNT]; /* by td_option; the entries of other options are unused */
    _Atomic size_t memory_used;
    size_t memory_excused; /* used by evaluations that have been rolled back */
    atomic_bool is_cancelled;
    td_pages pages;
} td_budget;

/* Sets each limit to its default. */
void td_budget_init(td_budget *budget);

/* NULL if the option is no limit. */
const td_limit_info *td_limit_named(td_option option);

/* The stack that evaluating may need within these limits. */
uint64_t td_stack_needed(const td_budget *budget);

#endif
