#include "base/task.h"

#include "base/stack.h"

#include <inttypes.h>

/* Steps come in portions, so that watching for a cancellation adds nothing to each. */
enum { STEP_PORTION = 1 << 16, MIB = 1 << 20 };

/* ---- Memory ---- */

void td_task_charge(td_task *task, size_t size)
{
    td_budget *budget = task->budget;
    uint64_t total = (uint64_t)atomic_fetch_add(&budget->memory_used, size) + size;
    if (total / MIB < budget->limits[TD_OPTION_MAX_MEMORY] + budget->memory_excused / MIB)
        return;
    atomic_fetch_sub(&budget->memory_used, size);
    td_task_log_limit(task, task->place, TD_OPTION_MAX_MEMORY);
    td_task_skip(task); /* notes would need memory */
}

static void *take_block(td_supplier *supplier, size_t size)
{
    td_task *task = TD_CONTAINER(supplier, td_task, supplier);
    td_task_charge(task, size);
    void *block = td_pages_get(&task->budget->pages, size);
    if (!block) {
        atomic_fetch_sub(&task->budget->memory_used, size);
        td_task_fatal(task, task->place, "out of memory");
    }
    return block;
}

static void give_block_back(td_supplier *supplier, void *block, size_t size)
{
    atomic_fetch_sub(&TD_CONTAINER(supplier, td_task, supplier)->budget->memory_used, size);
    td_pages_put(block);
}

/* ---- Running ---- */

void td_task_init(td_task *task, td_budget *budget)
{
    *task = (td_task){ .steps_left = INT64_MAX,
                       .deepest = UINT64_MAX,
                       .budget = budget,
                       .supplier = { take_block, give_block_back } };
}

void td_task_renew_steps(td_task *task)
{
    task->steps_left = 0;
    task->steps_to_come = task->budget->limits[TD_OPTION_MAX_STEPS];
}

/* Whoever reads a value later recurses through it without a check, so that too must fit. */
void td_task_measure_stack(td_task *task)
{
    enum { READERS_STACK_PER_LEVEL = 512 };
    task->stack_floor = td_stack_floor();
    uint64_t levels =
        ((uintptr_t)__builtin_frame_address(0) - task->stack_floor) / READERS_STACK_PER_LEVEL;
    task->deepest = TD_MIN(levels, task->budget->limits[TD_OPTION_MAX_NESTING]);
}

void td_task_begin(td_task *task)
{
    td_task_renew_steps(task);
    td_task_measure_stack(task);
    task->has_fatal_error = false;
}

void td_task_end(td_task *task)
{
    task->steps_left = INT64_MAX;
    task->stack_floor = 0;
    task->deepest = UINT64_MAX;
    task->place = TD_NOWHERE;
}

bool td_task_run(td_task *task, void (*body)(void *), void *argument)
{
    jmp_buf landing;
    jmp_buf *outer = task->landing;
    task->landing = &landing;
    if (setjmp(landing)) {
        task->landing = outer;
        return false;
    }
    body(argument);
    task->landing = outer;
    return true;
}

/* ---- Giving up ---- */

void td_task_skip(td_task *task)
{
    longjmp(*task->landing, 1);
}

void td_task_abort(td_task *task)
{
    if (task->narrator)
        task->narrator->add_notes(task);
    td_task_skip(task);
}

void td_task_fatal(td_task *task, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_log_vadd(&task->log, TD_MESSAGE_ERROR, loc, format, args);
    va_end(args);
    task->has_fatal_error = true;
    td_task_skip(task);
}

td_loc td_task_here(td_task *task)
{
    return task->narrator ? task->narrator->blame(task) : task->place;
}

void td_task_log_limit(td_task *task, td_loc loc, td_option limit)
{
    const td_limit_info *info = td_limit_named(limit);
    td_log_add(&task->log, TD_MESSAGE_ERROR, loc,
               "the %s exceeds the limit of %" PRIu64 " (raise it with --%s)", info->subject,
               task->budget->limits[limit], info->flag);
    task->has_fatal_error = true;
}

void td_task_fail_limit(td_task *task, td_option limit)
{
    td_task_log_limit(task, td_task_here(task), limit);
    td_task_abort(task);
}

void td_task_fail_stack(td_task *task)
{
    td_log_add(&task->log, TD_MESSAGE_ERROR, td_task_here(task),
               "this nests too deep for the stack; --max-nesting makes that larger, where the "
               "system allows");
    task->has_fatal_error = true;
    td_task_abort(task);
}

/* ---- Steps ---- */

void td_task_check_cancelled(td_task *task)
{
    if (task->budget->is_cancelled)
        td_task_fatal(task, task->place, "the evaluation was cancelled");
}

void td_task_refill_steps(td_task *task, uint64_t steps)
{
    uint64_t owed = (uint64_t)-task->steps_left;
    if (owed > task->steps_to_come) {
        task->steps_left += (int64_t)steps; /* so that there are some to report with */
        td_task_fail_limit(task, TD_OPTION_MAX_STEPS);
    }
    task->steps_to_come -= owed;
    uint64_t portion = TD_MIN(task->steps_to_come, STEP_PORTION);
    task->steps_to_come -= portion;
    task->steps_left = (int64_t)portion;
    td_task_check_cancelled(task);
}
