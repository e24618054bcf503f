/* Origins: all that is noted down after td_track_origins(), beside each record's own history. This
 * layer watches the evaluator through eval/observer.h, and a build never enters it. */
#ifndef TD_ORIGINS_H
#define TD_ORIGINS_H

#include "eval/observer.h"
#include "syntax/source.h"

/* A class that was declared ahead, as it stood before its definition. */
typedef struct td_filled_class {
    td_record *class;
    td_record record_before;
    td_class details_before;
} td_filled_class;

typedef struct td_origins {
    td_observer observer;
    const td_sources *sources;

    TD_VECTOR(const td_term *) terms; /* those that are part of no other: see origin/term.h */
    size_t sorted_terms;              /* how many of them are in source order */
    td_arena traces;                  /* holds routes, and the changes found along them */

    /* For taking an evaluation back. */
    TD_VECTOR(td_filled_class) filled_classes;
    TD_VECTOR(const td_value *) instances; /* that have made their helper records */

    /* See origin/references.h. */
    bool tracks_references;
    TD_VECTOR(struct td_noted_reference) references;
    td_pair_map definitions, fields, places;
    size_t sources_seen;
} td_origins;

/* Makes them the evaluator's observer. */
void td_origins_attach(td_origins *origins, td_evaluator *evaluator, const td_sources *sources);

/* The origins must be attached. */
static inline td_origins *td_origins_of(const td_model *m)
{
    return TD_CONTAINER(td_evaluator_of(m)->observer, td_origins, observer);
}

#endif
