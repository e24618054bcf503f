/* Where names are used. The context must have tracked references. */
#ifndef BACKENDS_SHOW_USES_H
#define BACKENDS_SHOW_USES_H

#include "backends/support/array.h"
#include "backends/support/report.h"
#include "tdgen-inspect.h"

/* One thing of that name. Two classes may each have a field of it, and a def may have it too. */
typedef struct used_name {
    td_reference_kind kind;
    const char *name;
    td_location definition;
    ARRAY(td_reference) uses; /* in source order */
} used_name;

typedef ARRAY(used_name) used_names;

/* `patterns` match names. With `own_file`, only the uses in that file count. False after reporting
 * a pattern that matches nothing. */
bool find_uses(td_context *td, const string_list *patterns, const char *own_file, reporter *report,
               pool *memory, used_names *found);

void show_uses(buffer *out, bool color, const used_names *found);
void show_uses_json(buffer *out, const used_names *found);

#endif
