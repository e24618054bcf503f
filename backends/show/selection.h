/* Which records and fields were asked for. */
#ifndef BACKENDS_SHOW_SELECTION_H
#define BACKENDS_SHOW_SELECTION_H

#include "backends/support/array.h"
#include "backends/support/report.h"

/* The lists hold patterns; an empty one lets everything through. All zeros shows whole records. */
typedef struct show_query {
    string_list names, classes, fields;
    const char *own_file; /* only what this file defines, as locations spell it; or NULL */
    bool changed;         /* only fields that differ from their class's default */
    const struct class_defaults *defaults; /* select_records() sets it, for `changed` */
} show_query;

/* The classes and then the defs that the query asks for, each sorted by name. A name finds a class
 * as well as a def; a wildcard finds classes only if it matches no def. False after reporting a
 * pattern that matches nothing, with the nearest names. */
bool select_records(td_context *td, show_query *query, reporter *report, pool *memory,
                    record_list *selected);

/* Whether the query asks for this field of a record. */
bool selects_field(const show_query *query, const td_record *record, size_t index);

#endif
