/* Reporting mistakes in the input, and the texts of values for those messages. */
#ifndef TD_FAILURE_H
#define TD_FAILURE_H

#include "base/task.h"
#include "model/value.h"

#define td_report(m, ...) td_log_add(&(m)->task.log, __VA_ARGS__)
#define td_error(m, ...) td_report(m, TD_MESSAGE_ERROR, __VA_ARGS__)
#define td_warn(m, ...) td_report(m, TD_MESSAGE_WARNING, __VA_ARGS__)
#define td_note(m, ...) td_report(m, TD_MESSAGE_NOTE, __VA_ARGS__)
#define td_aside(m, ...) td_report(m, TD_MESSAGE_ASIDE, __VA_ARGS__)

/* Gives up the statement in hand, after td_error() and its notes. */
#define td_abort(m) td_task_abort(&(m)->task)

/* An error and td_abort() in one. The second is for code that does not know where it is. */
#define td_fail(m, ...) (td_error(m, __VA_ARGS__), td_abort(m))
#define td_fail_here(m, ...) td_fail(m, td_task_here(&(m)->task), __VA_ARGS__)

/* A long value is cut short. td_quote() leaves a string's quotes out. */
const char *td_show(td_model *m, const td_value *value);
const char *td_quote(td_model *m, const td_value *value);

/* "'5' of type int", or "'?', which has no type". */
const char *td_describe(td_model *m, const td_value *value);

#endif
