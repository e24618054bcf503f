/* Finding out why a value is still unresolved. */
#ifndef TD_CULPRIT_H
#define TD_CULPRIT_H

#include "model/record.h"

typedef struct td_culprit {
    const char *reason; /* a clause, such as "99 does not fit bits<4>" */
    uint32_t origin;    /* of the expression at fault, or 0 */
    td_loc argument;    /* the template argument at fault, or nowhere */
} td_culprit;

/* Blames the innermost unresolved part. `def` is the record that holds the value, or NULL. */
td_culprit td_find_culprit(td_model *m, const td_record *def, const td_value *value);

/* A clause that says why a value is not what was wanted: what it is, or why it is unresolved. */
const char *td_explain_unusable(td_model *m, const td_value *value);

#endif
