/* Where a record comes from, in brief. */
#ifndef BACKENDS_SUPPORT_ORIGIN_H
#define BACKENDS_SUPPORT_ORIGIN_H

#include "backends/support/json.h"

/* The outermost `defm` that made the record; without one, its own `def` or `class`. */
td_location outermost_location(const td_record *record);

/* "File.td:12" for its `def`, then ", from line 80" or ", from Other.td:80" for that `defm`. */
NEVER_NULL const char *record_origin(pool *memory, const td_record *record);

/* An array of all its locations, innermost first. */
void json_record_locations(json_writer *json, const td_record *record);

#endif
