#include "api/guard.h"

enum { MOST_INCLUDE_NOTES = 16 };

static void send(const td_context *td, td_severity severity, td_location location, const char *text)
{
    td->handler(&(td_diagnostic){ severity, location, text }, td->handler_user);
}

static void send_include_chain(const td_context *td, td_loc loc)
{
    const td_source *source = td_source_at(td, loc);
    for (int shown = 0; source && source->include.begin; shown++) {
        const td_source *includer = td_source_at(td, source->include);
        if (shown < MOST_INCLUDE_NOTES || !includer->include.begin)
            send(td, TD_NOTE, td_locate(td, source->include), "in the file included here");
        source = includer;
    }
}

/* An error or warning comes first, then its notes, then the includes that led to its file. */
static void send_messages(const td_context *td, const td_message *message)
{
    const td_message *lead = NULL;
    td_location lead_location = { 0 };
    for (; message; message = message->next) {
        td_location location = td_locate(td, message->loc);
        if (message->severity != TD_NOTE) {
            lead = message;
            lead_location = location;
        }
        if (!message->only_elsewhere || location.line_text != lead_location.line_text)
            send(td, message->severity, location, message->text);
        const td_message *next = message->next;
        if (lead && (!next || next->severity != TD_NOTE || next->stands_alone)) {
            send_include_chain(td, lead->loc);
            lead = NULL;
        }
    }
}

bool td_deliver(td_context *td)
{
    td_log log = { 0 };
    td_log_move(&log, &td->task.log);
    if (td->handler) {
        send_messages(td, log.first);
        if (log.lost_message)
            send(td, TD_ERROR, (td_location){ 0 }, "out of memory");
    }
    bool is_clean = !log.errors && !log.lost_message;
    td_log_clear(&log);
    return is_clean;
}

bool td_guard(td_context *td, td_task_body *body, void *argument)
{
    td_arena_mark mark = td_arena_save(&td->scratch);
    td_task_run(&td->task, body, argument);
    td_arena_release(&td->scratch, mark);
    return td_deliver(td);
}
