/* Replaying: taking a value as it was elaborated through the substitutions that came after it, to
 * learn what it was worth in a finished record. This happens after the evaluation, since it may
 * make helper records, and so would disturb their numbers. */
#ifndef TD_REPLAY_H
#define TD_REPLAY_H

#include "origin/history.h"
#include "origin/origins.h"

/* The passes that await a value, the next one first. The last has nothing to substitute: it is the
 * final pass over `record`, or over a bare value if that is NULL. */
typedef struct td_route {
    td_pass pass;
    const struct td_route *rest;
    const td_record *record;
    size_t length;    /* in passes, without the last */
    td_depends reach; /* what a value must depend on for any of them to change it */
} td_route;

const td_route *td_route_to(td_model *m, const td_record *record);
const td_route *td_route_through(td_model *m, td_pass pass, const td_route *rest);

/* The route for what the event's parent holds. `route` is that of the record that has the event. */
const td_route *td_route_from_parent(td_model *m, const td_event *event, const td_route *route);

/* Converts the value to `type`, unless that is NULL. Returns NULL if anything fails on the way. */
const td_value *td_replay(td_model *m, const td_value *value, const td_type *type,
                          const td_route *route);

/* The same for a value that will not be shown, and so costs no steps to print. */
const td_value *td_replay_unseen(td_model *m, const td_value *value, const td_type *type,
                                 const td_route *route);

/* The template arguments that the route's first pass binds, after NAME for a multiclass. */
td_named_values td_replay_arguments(td_model *m, const td_route *route);

/* NULL if the argument at that position is left to its default. */
const td_argument *td_given_argument(const td_use *use, uint32_t position);

#endif
