#include "base/log.h"

#include <stdio.h>
#include <stdlib.h>

static void append(td_log *log, td_message *first, td_message *last)
{
    if (log->last)
        log->last->next = first;
    else
        log->first = first;
    log->last = last;
}

void td_log_vadd(td_log *log, td_message_kind kind, td_loc loc, const char *format, va_list args)
{
    va_list trial;
    va_copy(trial, args);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);

    if (kind == TD_MESSAGE_ERROR)
        log->errors++;
    td_message *message = length < 0 ? NULL : malloc(sizeof *message + (size_t)length + 1);
    if (!message) {
        log->lost_message = true;
        return;
    }
    *message = (td_message){ .kind = kind, .loc = loc };
    vsnprintf(message->text, (size_t)length + 1, format, args);
    append(log, message, message);
}

void td_log_add(td_log *log, td_message_kind kind, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_log_vadd(log, kind, loc, format, args);
    va_end(args);
}

void td_log_move(td_log *to, td_log *from)
{
    if (from->first)
        append(to, from->first, from->last);
    to->errors += from->errors;
    to->lost_message |= from->lost_message;
    *from = (td_log){ 0 };
}

void td_log_cut(td_log *log, td_message *last)
{
    td_message **link = last ? &last->next : &log->first;
    while (*link) {
        td_message *dropped = *link;
        *link = dropped->next;
        if (dropped->kind == TD_MESSAGE_ERROR)
            log->errors--;
        free(dropped);
    }
    log->last = last;
}

void td_log_clear(td_log *log)
{
    td_log_cut(log, NULL);
    *log = (td_log){ 0 };
}
