/* A task is one line of work, the parser's or the evaluator's: where it is, what it has reported,
 * what it may still spend, and how it gives up.
 *
 * Giving up is a jump straight back to td_task_run(). Nothing leaks on the way, because all memory
 * belongs to arenas, and so no caller checks for failure. After a mistake in the input, work goes
 * on with the next statement. After a fatal error, such as passing a limit, it does not. */
#ifndef TD_TASK_H
#define TD_TASK_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/log.h"

#include <setjmp.h>

typedef struct td_task td_task;

/* What a higher layer knows about the work in progress, for errors that arise below it. */
typedef struct td_narrator {
    td_loc (*blame)(td_task *task);   /* the best place for an error that has none of its own */
    void (*add_notes)(td_task *task); /* after an error: what the work was in the middle of */
} td_narrator;

struct td_task {
    int64_t steps_left;     /* before the next look at the budget */
    uint64_t steps_to_come; /* after those */
    uintptr_t stack_floor;  /* 0 between evaluations, when steps and stack are not counted */
    uint64_t deepest;       /* the nesting of values that the limit and the stack both allow */
    td_budget *budget;
    td_supplier supplier; /* of memory that is charged to the budget */

    jmp_buf *landing;
    td_loc place; /* the statement in hand */
    td_log log;
    bool has_fatal_error;
    const td_narrator *narrator; /* or NULL */
};

void td_task_init(td_task *task, td_budget *budget);

/* These bracket an evaluation, on the thread that runs it. */
void td_task_begin(td_task *task);
void td_task_end(td_task *task);

/* The two halves of td_task_begin(). */
void td_task_measure_stack(td_task *task);
void td_task_renew_steps(td_task *task);

/* False if the body gave up. Calls may nest. */
bool td_task_run(td_task *task, void (*body)(void *), void *argument);

/* ---- Giving up ---- */

/* For an error that has been logged already. It gets the narrator's notes. */
noreturn void td_task_abort(td_task *task);

/* With no message: this work depends on some that has failed. */
noreturn void td_task_skip(td_task *task);

noreturn void td_task_fatal(td_task *task, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);

/* A fatal error that names the limit, its value and its flag. The first only logs it. */
void td_task_log_limit(td_task *task, td_loc loc, td_option limit);
noreturn void td_task_fail_limit(td_task *task, td_option limit);

noreturn void td_task_fail_stack(td_task *task);

/* Where to put an error that has no place of its own. */
td_loc td_task_here(td_task *task);

/* ---- Spending ---- */

/* For when `steps_left` has gone below 0 by spending `steps`. It also notices a cancellation. */
void td_task_refill_steps(td_task *task, uint64_t steps);

void td_task_check_cancelled(td_task *task);

/* Counts memory that does not come from the task's supplier. */
void td_task_charge(td_task *task, size_t size);

#endif
