/* What a context has defined since a checkpoint, less the helper records that values have made. */
#ifndef BACKENDS_EXPLAIN_DEFINITIONS_H
#define BACKENDS_EXPLAIN_DEFINITIONS_H

#include "backends/support/json.h"
#include "tdgen-inspect.h"

/* A few are shown in full, more by name, and a great many by their number. */
void write_definitions(buffer *out, bool color, const td_context *td, const td_checkpoint *since);

/* An array of { "kind", "name" }. */
void json_definitions(json_writer *json, const td_context *td, const td_checkpoint *since);

#endif
