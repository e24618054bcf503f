#include "cli/phases.h"

#include <stdio.h>
#include <time.h>

static double seconds(clockid_t clock)
{
    struct timespec now = { 0 };
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void phase_begin(phase_timer *timer, const char *name)
{
    ARRAY_PUSH(timer->memory, &timer->phases,
               (phase){ name, seconds(CLOCK_MONOTONIC), seconds(CLOCK_PROCESS_CPUTIME_ID) });
}

static void print_row(const char *name, const phase *start, const phase *end)
{
    fprintf(stderr, "%10.4f %10.4f  %s\n", end->wall - start->wall,
            end->processor - start->processor, name);
}

void phases_print(phase_timer *timer)
{
    phase_begin(timer, "total");
    const phase *first = timer->phases.items, *end = first + timer->phases.count - 1;
    fprintf(stderr, "%10s %10s  %s\n", "wall (s)", "CPU (s)", "phase");
    for (const phase *p = first; p < end; p++)
        print_row(p->name, p, p + 1);
    print_row(end->name, first, end);
}
