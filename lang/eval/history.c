#include "eval/history.h"

#include "context.h"

void td_history_add(td_context *td, td_record *record, td_event event)
{
    event.earlier = record->history;
    record->history = td_arena_copy(&td->arena, &event, sizeof event);
}

td_loc td_history_last_change(const td_record *record, td_name *field)
{
    td_loc first_declared = TD_NOWHERE;
    for (const td_event *event = record->history; event; event = event->earlier) {
        if (event->field == field)
            return event->loc;
        if (event->parent && td_layout_find(event->parent->layout, field) != TD_NO_SLOT)
            first_declared =
                td_history_last_change(&(td_record){ .history = event->parent_history }, field);
    }
    return first_declared;
}
