/* A task is one thread's line of work: where it is, what it has reported, and how it gives up.
 *
 * A fatal error jumps straight back to td_task_run(). Nothing leaks on the way, because all
 * memory belongs to the context, and so no caller checks for failure. Messages are only logged
 * here; the context hands them to the user's handler afterwards, on the user's own thread. */
#ifndef TD_TASK_H
#define TD_TASK_H

#include "tdgen.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdnoreturn.h>

#define TD_PRINTF(format_index, first) __attribute__((format(printf, format_index, first)))
#define TD_COUNT(array) (sizeof(array) / sizeof(array)[0])
#define TD_OUT_OF_LINE __attribute__((noinline))         /* keeps a rare path out of a hot one */
#define TD_IN_LINE inline __attribute__((always_inline)) /* a copy for each caller's constants */
#define TD_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* A half-open range of bytes. All sources share one space of offsets, in which 0 is nowhere. */
typedef struct td_loc {
    uint32_t begin, end;
} td_loc;

#define TD_NOWHERE ((td_loc){ 0, 0 })

typedef struct td_message {
    struct td_message *next;
    td_severity severity;
    bool stands_alone;   /* a note that belongs to no error */
    bool only_elsewhere; /* a note that adds nothing if it falls on the line of its error */
    td_loc loc;
    char text[];
} td_message;

typedef struct td_log {
    td_message *first, *last;
    size_t errors;
    bool lost_message; /* there was no memory to hold one */
} td_log;

typedef struct td_task {
    td_context *td;
    jmp_buf *landing;
    td_loc place; /* blamed for faults that have no better location */
    td_log log;
} td_task;

typedef void td_task_body(td_context *td, void *argument);

/* False if the body gave up. Calls may nest. */
bool td_task_run(td_task *task, td_task_body *body, void *argument);

void td_task_vlog(td_task *task, td_severity severity, td_loc loc, const char *format, va_list args)
    TD_PRINTF(4, 0);
void td_task_log(td_task *task, td_severity severity, td_loc loc, const char *format, ...)
    TD_PRINTF(4, 5);

/* Gives up, an error having been logged. */
noreturn void td_task_abort(td_task *task);

/* Logs an error and gives up. */
noreturn void td_task_fail(td_task *task, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);

/* Moves all messages of `from` to the end of `to`. */
void td_log_move(td_log *to, td_log *from);
void td_log_clear(td_log *log);

#endif
