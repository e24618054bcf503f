/* Steps: a term taken apart, each part with what it came to, and each name followed to the
 * expression that gave it its value. */
#ifndef TD_STEPS_H
#define TD_STEPS_H

#include "origin/replay.h"

/* Start from { .model = m }. A name is followed only once in all that one tracer traces. */
typedef struct td_tracer {
    td_model *model;
    td_pair_map depths; /* how far a term on a route has been traced */
    td_pair_map fields; /* the changes to a field of a record */
} td_tracer;

/* `value` is what the root shows, and `depth` bounds the levels below it. */
const td_step *td_trace_steps(td_tracer *tracer, const td_term *term, const td_route *route,
                              const td_value *value, size_t depth);

#endif
