#include "base/budget.h"

static const td_limit_info limits[] = {
    { TD_OPTION_MAX_NESTING, "max-nesting", "depth of nested values and statements", 10000,
      1000000 },
    { TD_OPTION_MAX_INCLUDE_DEPTH, "max-include-depth", "depth of nested includes", 200, 1000000 },
    { TD_OPTION_MAX_RECURSION, "max-recursion", "depth of class recursion", 2000, 1000000 },
    { TD_OPTION_MAX_BITS, "max-bits", "width of a bits value", 65536, 1U << 28 },
    { TD_OPTION_MAX_LIST, "max-list", "length of a list, dag or range", 10000000, 1U << 28 },
    { TD_OPTION_MAX_STRING, "max-string", "length of a string", 100000000, 1U << 31 },
    { TD_OPTION_MAX_VALUE_SIZE, "max-value-size", "printed size of a value", 200000000,
      UINT32_MAX },
    { TD_OPTION_MAX_RECORDS, "max-records", "number of records", 3000000, 1U << 31 },
    { TD_OPTION_MAX_STEPS, "max-steps", "number of evaluation steps", 200000000, UINT64_MAX },
    { TD_OPTION_MAX_MEMORY, "max-memory", "memory in MiB", 2048, 1U << 30 },
    { TD_OPTION_MAX_ERRORS, "max-errors", "number of errors", 20, 1000000 },
};

const td_limit_info *td_limit(size_t index)
{
    return index < TD_COUNT(limits) ? &limits[index] : NULL;
}

const td_limit_info *td_limit_named(td_option option)
{
    for (size_t i = 0; i < TD_COUNT(limits); i++)
        if (limits[i].option == option)
            return &limits[i];
    return NULL;
}

void td_budget_init(td_budget *budget)
{
    for (size_t i = 0; i < TD_COUNT(limits); i++)
        budget->limits[limits[i].option] = limits[i].initial;
}

/* The allowances are generous, for builds with sanitizers. Only what is used gets touched. */
uint64_t td_stack_for_limits(uint64_t nesting, uint64_t recursion)
{
    enum { BASE = 2 << 20, PER_LEVEL = 5 << 10, PER_CALL = 20 << 10 };
    return BASE + nesting * PER_LEVEL + recursion * PER_CALL;
}

uint64_t td_stack_needed(const td_budget *budget)
{
    return td_stack_for_limits(budget->limits[TD_OPTION_MAX_NESTING],
                               budget->limits[TD_OPTION_MAX_RECURSION]);
}
