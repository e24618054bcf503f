/* The limits that bound whatever an input controls. */
#ifndef TD_LIMIT_H
#define TD_LIMIT_H

#include "base/task.h"

enum { TD_OPTION_COUNT = TD_OPTION_MAX_MEMORY + 1 };

/* Logs an error that names the limit, its value and its flag. */
void td_log_limit(td_task *task, td_loc loc, td_option limit);

#endif
