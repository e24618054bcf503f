/* Holds the back ends to --max-memory and --max-steps. Work runs under a guard:
 *
 *     if (!budget_guard(limits, report, write_header, job))
 *         return false;
 *
 * Pools, buffers, sorts and key indexes charge what they take, so only a loop that can run long
 * without them calls budget_spend(). Work that passes a limit, or that the system refuses memory,
 * is given up by a jump to the guard, which reports it. So no caller checks for failure. Pools and
 * buffers stay valid, but any that only the abandoned calls knew of are never freed.
 *
 * Each thread has its own accounts, and does all its work under some guard, so nothing has to exit.
 * A jump must not leave an evaluation half done: whatever the evaluator calls back has a guard of
 * its own. */
#ifndef BACKENDS_SUPPORT_BUDGET_H
#define BACKENDS_SUPPORT_BUDGET_H

#include "backends/support/report.h"

typedef struct budget_limits {
    uint64_t steps;
    uint64_t memory; /* in MiB */
} budget_limits;

/* Copying, hashing or writing this many bytes is a step. */
enum { BYTES_PER_STEP = 64 };

/* False, after reporting an error, if the work was given up. Guards may nest: each counts steps
 * afresh, while memory counts for as long as it is held. */
bool budget_guard(budget_limits limits, reporter *report, void work(void *), void *argument);

/* A guard with no limits, for a callback that must return. False, in silence, if the system refused
 * memory. */
bool budget_try(void work(void *), void *argument);

/* The same, but it says so on standard error. A program starts with this. */
bool budget_run(void work(void *), void *argument);

/* Names the record at which to report, until the next call or the end of the guard. NULL names
 * none, and must be given before the record's context is freed. */
void budget_focus(const td_record *record);

void budget_spend(uint64_t steps);

/* Accounts for memory, before it is allocated and after it is freed. */
void budget_take(size_t bytes);
void budget_give_back(size_t bytes);

/* Leaves the innermost guard for the one around it, so that its limits cannot cut work short. */
typedef struct guard guard;
guard *budget_pause(void);
void budget_resume(guard *paused);

#endif
