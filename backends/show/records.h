/* Records for people and for scripts, with only the fields that a query asks for. */
#ifndef BACKENDS_SHOW_RECORDS_H
#define BACKENDS_SHOW_RECORDS_H

#include "backends/show/selection.h"
#include "backends/support/json.h"

/* One class or def as --print-records has it, but harmless to a terminal, with its origin, and with
 * a variable's bits as ranges. */
void show_record(buffer *out, bool color, const show_query *query, const td_record *record);

/* The same for each, with a blank line between them, and then a line on each of the query's
 * makings. */
void show_records(buffer *out, bool color, const show_query *query, const record_list *records);

void show_records_json(buffer *out, const show_query *query, const record_list *records);

void json_making(json_writer *json, const making *made);

#endif
