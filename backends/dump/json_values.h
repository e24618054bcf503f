/* Values as --dump-json shows them. */
#ifndef BACKENDS_DUMP_JSON_VALUES_H
#define BACKENDS_DUMP_JSON_VALUES_H

#include "backends/support/json.h"

/* Numbers, strings and lists are JSON's own, `?` is null, and bits are an array with the least
 * significant first. Any other value is an object with its "kind" and its "printable" text. */
void json_value(json_writer *json, const td_value *value);

#endif
