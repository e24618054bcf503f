/* Places in the sources, and the messages that point at them. Messages are only collected here.
 * The user's handler gets them when the work is over, on the user's own thread. */
#ifndef TD_LOG_H
#define TD_LOG_H

#include "base/compiler.h"
#include "tdgen.h"

#include <stdarg.h>

/* A half-open range of bytes. All sources share one space of offsets, in which 0 is nowhere. */
typedef struct td_loc {
    uint32_t begin, end;
} td_loc;

#define TD_NOWHERE ((td_loc){ 0, 0 })

static inline td_loc td_loc_at(uint32_t offset)
{
    return (td_loc){ offset, offset };
}

typedef enum td_message_kind {
    TD_MESSAGE_ERROR,
    TD_MESSAGE_WARNING,
    TD_MESSAGE_NOTE,  /* on the error or warning before it */
    TD_MESSAGE_ASIDE, /* the same, but not worth showing if it is on that one's line */
    TD_MESSAGE_LATER, /* becomes a note if td_find_later() finds what the text names */
    TD_MESSAGE_REMARK /* a note that stands alone, as from `dump` */
} td_message_kind;

typedef struct td_message {
    struct td_message *next;
    td_message_kind kind;
    td_loc loc;
    char text[];
} td_message;

/* All zeros is an empty log. */
typedef struct td_log {
    td_message *first, *last;
    size_t errors;
    bool lost_message; /* there was no memory to hold one */
} td_log;

void td_log_add(td_log *log, td_message_kind kind, td_loc loc, const char *format, ...)
    TD_PRINTF(4, 5);
void td_log_vadd(td_log *log, td_message_kind kind, td_loc loc, const char *format, va_list args)
    TD_PRINTF(4, 0);

/* Moves all messages of `from` to the end of `to`. */
void td_log_move(td_log *to, td_log *from);

/* Drops all that follows the message `last`, or everything if that is NULL. */
void td_log_cut(td_log *log, td_message *last);
void td_log_clear(td_log *log);

#endif
