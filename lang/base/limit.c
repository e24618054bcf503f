#include "base/limit.h"

#include "context.h"

#include <inttypes.h>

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
};

const td_limit_info *td_limit(size_t index)
{
    return index < TD_COUNT(limits) ? &limits[index] : NULL;
}

void td_log_limit(td_task *task, td_loc loc, td_option limit)
{
    for (size_t i = 0; i < TD_COUNT(limits); i++)
        if (limits[i].option == limit)
            td_task_log(task, TD_ERROR, loc,
                        "the %s exceeds the limit of %" PRIu64 " (raise it with --%s)",
                        limits[i].subject, task->td->options[limit], limits[i].flag);
}
