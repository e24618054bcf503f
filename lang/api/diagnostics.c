/* From the messages that tasks log to the diagnostics that the user's handler gets. */
#include "api/context.h"
#include "syntax/lookahead.h"

#include <stdio.h>

enum { MOST_INCLUDE_NOTES = 16, LONGEST_TOKEN = 256 };

static bool keep_first_token(const td_token *token, void *first)
{
    *(td_token *)first = *token;
    return false;
}

/* A place that is only a point, as an operation's origin is, covers the token that starts there. */
static td_location end_of(const td_sources *sources, td_loc loc)
{
    td_excerpt text = td_excerpt_of(sources, loc);
    if (!text.location.file)
        return text.location;
    if (text.length == 0) {
        size_t rest_of_line = text.location.line_length - (text.location.column - 1);
        char room[LONGEST_TOKEN + TD_TOKEN_ROOM];
        td_token first = { 0 };
        td_each_token(text.text, TD_MIN(rest_of_line, LONGEST_TOKEN), room, keep_first_token,
                      &first);
        text.length = first.text == text.text ? first.length : 0;
    }
    return td_locate(sources, td_loc_at(loc.begin + (uint32_t)text.length));
}

static void send(const td_context *td, td_severity severity, td_loc loc, const char *text)
{
    const td_sources *sources = &td->syntax.sources;
    td_diagnostic diagnostic = { severity, td_locate(sources, loc), text, end_of(sources, loc) };
    td->handler(&diagnostic, td->handler_user);
}

static void send_include_chain(const td_context *td, td_loc loc)
{
    const td_source *source = td_source_at(&td->syntax.sources, loc);
    for (int shown = 0; source && source->include.begin; shown++) {
        const td_source *includer = td_source_at(&td->syntax.sources, source->include);
        if (shown < MOST_INCLUDE_NOTES || !includer->include.begin)
            send(td, TD_NOTE, source->include, "in the file included here");
        source = includer;
    }
}

static bool is_on_same_line(const td_context *td, td_loc a, td_loc b)
{
    const td_sources *sources = &td->syntax.sources;
    return td_locate(sources, a).line_text == td_locate(sources, b).line_text;
}

/* Sends an error or a warning, then its notes, then the includes that led to its file. Returns the
 * message after those. */
static const td_message *send_with_notes(const td_context *td, const td_message *lead)
{
    send(td, lead->kind == TD_MESSAGE_ERROR ? TD_ERROR : TD_WARNING, lead->loc, lead->text);
    const td_message *note = lead->next;
    if (note && note->kind == TD_MESSAGE_LATER) {
        td_loc later = td_find_later(&td->syntax.sources, note->loc, note->text);
        if (later.begin)
            send(td, TD_NOTE, later,
                 "it is defined later, here; a definition must come before its use");
        note = note->next;
    }
    for (; note && (note->kind == TD_MESSAGE_NOTE || note->kind == TD_MESSAGE_ASIDE);
         note = note->next)
        if (note->kind == TD_MESSAGE_NOTE || !is_on_same_line(td, note->loc, lead->loc))
            send(td, TD_NOTE, note->loc, note->text);
    send_include_chain(td, lead->loc);
    return note;
}

static void send_messages(const td_context *td, const td_message *message)
{
    unsigned errors = 0;
    while (message) {
        if (message->kind == TD_MESSAGE_ERROR &&
            errors++ == td->budget.limits[TD_OPTION_MAX_ERRORS]) {
            char text[100];
            snprintf(text, sizeof text,
                     "there are more errors than %u (raise that with --max-errors)", errors - 1);
            send(td, TD_NOTE, TD_NOWHERE, text);
            return;
        }
        if (message->kind == TD_MESSAGE_ERROR || message->kind == TD_MESSAGE_WARNING) {
            message = send_with_notes(td, message);
        } else {
            send(td, TD_NOTE, message->loc, message->text);
            message = message->next;
        }
    }
}

/* The handler may call readers, which use the log, so it is emptied first. */
bool td_deliver(td_context *td, td_log *log)
{
    td_log taken = { 0 };
    td_log_move(&taken, log);
    if (td->handler) {
        send_messages(td, taken.first);
        if (taken.lost_message)
            send(td, TD_ERROR, TD_NOWHERE, "out of memory");
    }
    bool is_clean = !taken.errors && !taken.lost_message;
    td_log_clear(&taken);
    return is_clean;
}

bool td_guard(td_model *m, void (*body)(void *), void *argument)
{
    td_arena_mark mark = td_arena_save(&m->scratch);
    td_task_run(&m->task, body, argument);
    td_arena_release(&m->scratch, mark);
    return td_deliver(td_context_of(m), &m->task.log);
}
