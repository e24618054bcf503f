/* The boundary between the library's tasks, which give up by jumping, and its callers. */
#ifndef TD_GUARD_H
#define TD_GUARD_H

#include "context.h"

/* Hands the messages logged so far to the handler, and tells whether there was no error. */
bool td_deliver(td_context *td);

/* Runs a body that may allocate, on the caller's thread, and delivers what it reports. */
bool td_guard(td_context *td, td_task_body *body, void *argument);

#endif
