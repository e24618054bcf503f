/* Which records and fields were asked for. */
#ifndef BACKENDS_SHOW_SELECTION_H
#define BACKENDS_SHOW_SELECTION_H

#include "backends/show/makings.h"
#include "backends/support/report.h"

/* The lists hold patterns; an empty one lets everything through. All zeros shows whole records. */
typedef struct show_query {
    string_list names, classes, fields;
    string_list conditions; /* expressions that must all be true of a def */
    const char *own_file;   /* only what this file defines, as locations spell it; or NULL */
    bool changed;           /* only fields that differ from their class's default */
    const struct class_defaults *defaults; /* select_records() sets it, for `changed` */
    ARRAY(making) makings; /* select_records() adds one for each plain name that is no def's */
} show_query;

/* The classes and then the defs that the query asks for, each sorted by name. A name finds a class
 * as well as a def, or failing both, the defs that a multiclass or a defm of that name made; a
 * wildcard finds classes only if it matches no def. False after reporting a pattern that matches
 * nothing, with the nearest names. */
bool select_records(td_context *td, show_query *query, reporter *report, pool *memory,
                    record_list *selected);

/* Whether the query has a plain name that only a multiclass or a defm could have. */
bool query_needs_origins(const td_context *td, const show_query *query);

/* Whether the query asks for this field of a record. */
bool selects_field(const show_query *query, const td_record *record, size_t index);

#endif
