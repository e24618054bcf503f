/* A session of the REPL: a context that grows input by input, and where the answers go. */
#ifndef CLI_REPL_SESSION_H
#define CLI_REPL_SESSION_H

#include "backends/support/budget.h"
#include "tdgen-inspect.h"

typedef struct repl_session {
    td_context *td;
    reporter *report;
    buffer *out;
    budget_limits limits;
    bool color, json;
    size_t depth;  /* of steps */
    size_t inputs; /* evaluated so far; each is named by its number */
    bool has_failed, is_over;
} repl_session;

/* Evaluates a text as the next input, and takes it back unless it succeeds. Prints no answer. */
td_answer session_evaluate(repl_session *session, const char *text, size_t length,
                           bool may_continue);

/* Prints what has been defined since the checkpoint, and the value unless that is NULL. */
void session_answer(repl_session *session, const td_checkpoint *since, const td_value *value);

/* For an input whose error has been reported. */
void session_fail(repl_session *session);

#endif
