/* The timings of --time-phases. */
#ifndef CLI_PHASES_H
#define CLI_PHASES_H

#include "backends/support/array.h"

typedef struct phase {
    const char *name;
    double wall, processor; /* the clocks at its start, in seconds */
} phase;

typedef struct phase_timer {
    pool *memory;
    ARRAY(phase) phases;
} phase_timer;

/* Ends the phase before it, if there is one. */
void phase_begin(phase_timer *timer, const char *name);

/* Ends the last phase, and prints them all to standard error. */
void phases_print(phase_timer *timer);

#endif
