/* What a context notes down after td_track_origins(), beside each record's own history. */
#ifndef TD_JOURNAL_H
#define TD_JOURNAL_H

#include "model/record.h"
#include "tdgen-inspect.h"

/* A class that was declared ahead, as it stood before its definition. */
typedef struct td_filled_class {
    td_record *class;
    td_record record_before;
    td_class details_before;
} td_filled_class;

typedef struct td_journal {
    TD_VECTOR(const td_term *) terms; /* those that are part of no other: see origin/term.h */
    size_t sorted_terms;              /* how many of them are in source order */
    TD_VECTOR(td_filled_class) filled_classes;
    TD_VECTOR(const td_value *) instances; /* that have made their helper records */
    const td_record *replayed_def;         /* during a replay, no later def is seen to exist */

    /* See origin/references.h. */
    bool tracks_references;
    TD_VECTOR(struct td_noted_reference) references;
    td_pair_map definitions, fields, places;
    size_t sources_seen;

    td_arena traces; /* holds routes and the changes found along them */
} td_journal;

static inline bool td_is_visible(const td_journal *journal, const td_record *def)
{
    return !journal->replayed_def || def->serial < journal->replayed_def->serial;
}

#endif
