/* Queries: the bare value that may end the input of `eval`, of the REPL or of `show --where`. */
#ifndef TD_QUERY_H
#define TD_QUERY_H

#include "eval/elaborator.h"

typedef struct td_question {
    td_record_span records;   /* in whose scopes to ask, each in turn */
    const td_value **answers; /* one for each; NULL to ask once, at the top level */
    const td_value *answer;   /* then that one, if the input did end in a value */
} td_question;

void td_elaborate_query(td_elaborator *e, const td_statement *statement);

#endif
