/* A session of the REPL: a context that grows input by input, and where the answers go. */
#ifndef CLI_REPL_SESSION_H
#define CLI_REPL_SESSION_H

#include "backends/support/budget.h"
#include "cli/inputs.h"
#include "cli/repl/statements.h"
#include "tdgen-inspect.h"

typedef struct history_entry history_entry;
typedef struct history_version history_version;

typedef struct repl_session {
    td_context *td; /* history.h may put another in its place */
    attempt start;  /* the file from the command line; its path may be NULL */
    const evaluation_options *options;
    const history_entry *history;
    const history_version *undoable;
    pool *memory;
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

/* Collects diagnostics in `held` until they are released, to be shown or dropped. No limit of the
 * back ends applies meanwhile. */
guard *session_hold_diagnostics(repl_session *session, buffer *held);
void session_release_diagnostics(repl_session *session, guard *paused, bool show);

/* Each evaluates an input, notes it in the history and answers it. One that fails because it
 * defines something again replaces the earlier definition. */
td_outcome session_submit(repl_session *session, const char *text, size_t length,
                          bool may_continue);
bool session_load(repl_session *session, const char *path);

/* Prints what has been defined since the checkpoint, and the value unless that is NULL. */
void session_answer(repl_session *session, const td_checkpoint *since, const td_value *value);

/* For an input whose error has been reported. */
void session_fail(repl_session *session);

#endif
