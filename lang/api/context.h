/* The context joins the layers, each of which keeps its own state. This folder holds the functions
 * of the three tdgen*.h headers, and is the only one that knows the context. */
#ifndef TD_CONTEXT_H
#define TD_CONTEXT_H

#include "base/stack.h"
#include "origin/origins.h"
#include "syntax/syntax.h"

struct td_context {
    td_budget budget;
    td_thread_gap before_syntax;
    td_syntax syntax;
    td_thread_gap before_evaluator;
    td_evaluator evaluator;
    td_origins origins;
    td_diagnostic_handler *handler;
    void *handler_user;
};

static inline td_model *td_model_in(const td_context *td)
{
    return (td_model *)&td->evaluator.model;
}

static inline td_context *td_context_of(const td_model *m)
{
    return TD_CONTAINER(td_evaluator_of(m), td_context, evaluator);
}

/* ---- diagnostics.c ---- */

/* Hands the log's messages to the handler and empties it. True if there was no error. */
bool td_deliver(td_context *td, td_log *log);

/* Runs a body that may allocate from the model, and delivers what it reports. */
bool td_guard(td_model *m, void (*body)(void *), void *argument);

#endif
