/* The catalog: everything that the sources have defined, in order. Each thing is also reachable
 * through its name, which is how evaluation finds it. */
#ifndef TD_CATALOG_H
#define TD_CATALOG_H

#include "model/record.h"

typedef TD_VECTOR(td_name *) td_name_list;

typedef struct td_catalog {
    td_record_list classes, defs;
    TD_VECTOR(td_lineage *) def_lineages; /* of those scanned so far, to scan again untouched */
    td_name_list multiclasses, globals, aliases;
    td_name *implicit_name; /* NAME */
    td_lineages lineages;
    uint64_t anonymous_count;
    uint64_t names_offered;                     /* as suggestions, so far */
    uint64_t record_count;                      /* prototypes included */
    td_record_span sorted_classes, sorted_defs; /* current while their counts are */
} td_catalog;

/* The next "anonymous_N", as a value of kind TD_ANONYMOUS. */
const td_value *td_next_anonymous_name(td_model *m);

/* The next that no def has, as a plain string. */
const td_value *td_unused_anonymous_name(td_model *m);

/* NULL if no def has that name. */
const td_record *td_def_named(const td_value *string);

/* Makes a finished def known under its name, which no other has. */
void td_catalog_add_def(td_model *m, td_record *def);

/* Brings a class's list of `descendants` up to date. They are in order of definition. */
void td_update_descendants(td_model *m, const td_record *class);

/* Where in a list of `count` names a search for a misspelt one should start. It is 0 until the
 * catalog has been searched many times over, and then leaves only the newest names. */
size_t td_first_to_suggest(td_model *m, size_t count);

/* Sorted by name, byte by byte. */
td_record_span td_sorted_classes(td_model *m);
td_record_span td_sorted_defs(td_model *m);
td_record_span td_sorted_descendants(td_model *m, const td_record *class);

#endif
