/* Lineages: a record's list of parents, shared by all records that have the same list. */
#ifndef TD_LINEAGE_H
#define TD_LINEAGE_H

#include "model/type.h"

typedef struct td_lineage {
    td_record_span parents;
    /* Filled in when first needed. */
    const td_type *type;
    td_record_span ancestors;
    uint32_t ancestors_epoch;
    uint64_t asked_by; /* the search that `is_descendant` answers */
    bool is_descendant;
} td_lineage;

typedef struct td_lineages {
    td_lineage empty;
    td_pair_map with_parent;
    uint32_t epoch;    /* moves on when a class that may have descendants gains a parent */
    uint64_t searches; /* so far; a search marks the classes that it has seen with its number */
} td_lineages;

/* NULL if `parent` is already an ancestor. */
td_lineage *td_lineage_add(td_model *m, td_lineage *lineage, const td_record *parent);

const td_type *td_lineage_type(td_model *m, td_lineage *lineage);

/* Each ancestor after its own, and once for every path that leads to it. */
td_record_span td_lineage_ancestors(td_model *m, td_lineage *lineage);

static inline bool td_lineage_knows_ancestors(const td_lineages *all, const td_lineage *lineage)
{
    return lineage->ancestors.items && lineage->ancestors_epoch == all->epoch;
}

static inline bool td_span_holds(td_record_span span, const td_record *record)
{
    while (span.count && span.items[span.count - 1] != record)
        span.count--;
    return span.count;
}

/* Whether one of `classes` is `ancestor` or derives from it. */
bool td_any_derives_from(td_model *m, td_record_span classes, const td_record *ancestor);

#endif
