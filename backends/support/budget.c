#include "backends/support/budget.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

enum { MIB = 1024 * 1024 };

typedef enum shortage { SHORT_OF_STEPS, SHORT_OF_MEMORY, REFUSED_MEMORY } shortage;

struct guard {
    guard *outer;
    jmp_buf start;
    budget_limits limits;
    uint64_t steps_left;
    const td_record *focus;
    shortage cause;
};

static _Thread_local guard *active;
static _Thread_local size_t bytes_held;

static _Atomic bool has_given_up;

/* LeakSanitizer calls this, where it is linked in: work that is given up leaks by design. */
__attribute__((visibility("default"))) int
__lsan_is_turned_off(void);    /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
int __lsan_is_turned_off(void) /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
{
    return has_given_up;
}

/* ---- Giving up ---- */

static _Noreturn void give_up(shortage cause)
{
    has_given_up = true;
    active->cause = cause;
    longjmp(active->start, 1);
}

void out_of_memory(void)
{
    if (!active)
        abort(); /* a mistake in the program: each thread must start with a guard */
    give_up(REFUSED_MEMORY);
}

/* There may be no memory to format the message in. */
static void report_shortage(reporter *report, const guard *ended)
{
    char text[128];
    switch (ended->cause) {
    case SHORT_OF_STEPS:
        snprintf(text, sizeof text,
                 "the number of steps exceeds the limit of %" PRIu64 " (raise it with --max-steps)",
                 ended->limits.steps);
        break;
    case SHORT_OF_MEMORY:
        snprintf(text, sizeof text,
                 "the memory in MiB exceeds the limit of %" PRIu64 " (raise it with --max-memory)",
                 ended->limits.memory);
        break;
    case REFUSED_MEMORY:
        snprintf(text, sizeof text,
                 "out of memory: the system's limit is below the %" PRIu64 " MiB of --max-memory",
                 ended->limits.memory);
        break;
    }
    td_location place = ended->focus ? td_record_location(ended->focus, 0) : (td_location){ 0 };
    report_diagnostic(&(td_diagnostic){ TD_ERROR, place, text, place }, report);
}

/* A function of its own, so that the guard is no local variable of setjmp()'s caller. */
static bool run_to_end(guard *own, void work(void *), void *argument)
{
    if (setjmp(own->start))
        return false;
    work(argument);
    return true;
}

bool budget_guard(budget_limits limits, reporter *report, void work(void *), void *argument)
{
    guard own = { .outer = active, .limits = limits, .steps_left = limits.steps };
    active = &own;
    bool finished = run_to_end(&own, work, argument);
    active = own.outer;
    if (!finished && report)
        report_shortage(report, &own);
    return finished;
}

bool budget_try(void work(void *), void *argument)
{
    return budget_guard((budget_limits){ UINT64_MAX, UINT64_MAX }, NULL, work, argument);
}

bool budget_run(void work(void *), void *argument)
{
    bool finished = budget_try(work, argument);
    if (!finished)
        fputs("tdgen: error: out of memory\n", stderr);
    return finished;
}

guard *budget_pause(void)
{
    guard *paused = active;
    active = paused->outer;
    return paused;
}

void budget_resume(guard *paused)
{
    active = paused;
}

/* ---- Accounts ---- */

void budget_focus(const td_record *record)
{
    if (active)
        active->focus = record;
}

void budget_spend(uint64_t steps)
{
    if (!active)
        return;
    if (steps > active->steps_left)
        give_up(SHORT_OF_STEPS);
    active->steps_left -= steps;
}

void budget_take(size_t bytes)
{
    if (active && ((uint64_t)bytes_held + bytes) / MIB >= active->limits.memory)
        give_up(SHORT_OF_MEMORY);
    bytes_held += bytes;
}

/* Another thread may have taken them. */
void budget_give_back(size_t bytes)
{
    bytes_held -= bytes < bytes_held ? bytes : bytes_held;
}
