#include "base/task.h"

#include <stdio.h>
#include <stdlib.h>

bool td_task_run(td_task *task, td_task_body *body, void *argument)
{
    jmp_buf landing;
    jmp_buf *outer = task->landing;
    task->landing = &landing;
    if (setjmp(landing)) {
        task->landing = outer;
        return false;
    }
    body(task->td, argument);
    task->landing = outer;
    return true;
}

static void append_messages(td_log *log, td_message *first, td_message *last)
{
    *(log->last ? &log->last->next : &log->first) = first;
    log->last = last;
}

void td_task_vlog(td_task *task, td_severity severity, td_loc loc, const char *format, va_list args)
{
    va_list trial;
    va_copy(trial, args);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);

    task->log.errors += severity == TD_ERROR;
    td_message *message = length < 0 ? NULL : malloc(sizeof *message + (size_t)length + 1);
    if (!message) {
        task->log.lost_message = true;
        return;
    }
    *message = (td_message){ .severity = severity, .loc = loc };
    vsnprintf(message->text, (size_t)length + 1, format, args);
    append_messages(&task->log, message, message);
}

void td_task_log(td_task *task, td_severity severity, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(task, severity, loc, format, args);
    va_end(args);
}

void td_task_abort(td_task *task)
{
    longjmp(*task->landing, 1);
}

void td_task_fail(td_task *task, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(task, TD_ERROR, loc, format, args);
    va_end(args);
    td_task_abort(task);
}

void td_log_move(td_log *to, td_log *from)
{
    if (from->first)
        append_messages(to, from->first, from->last);
    to->errors += from->errors;
    to->lost_message |= from->lost_message;
    *from = (td_log){ 0 };
}

void td_log_clear(td_log *log)
{
    while (log->first) {
        td_message *next = log->first->next;
        free(log->first);
        log->first = next;
    }
    *log = (td_log){ 0 };
}
