#include "cli/repl/session.h"

#include "backends/explain/definitions.h"
#include "backends/explain/explain.h"

#include <stdio.h>

td_answer session_evaluate(repl_session *session, const char *text, size_t length,
                           bool may_continue)
{
    char name[sizeof "<input 18446744073709551615>"];
    snprintf(name, sizeof name, "<input %zu>", session->inputs + 1);

    td_checkpoint before = td_save_checkpoint(session->td);
    td_answer answer =
        td_evaluate_query(session->td, &(td_query){ name, text, length, may_continue });
    if (answer.outcome != TD_SUCCEEDED)
        td_roll_back(session->td, &before);
    session->inputs += answer.outcome != TD_UNFINISHED;
    return answer;
}

void session_answer(repl_session *session, const td_checkpoint *since, const td_value *value)
{
    if (session->json) {
        json_writer json = { .out = session->out };
        json_begin_object(&json);
        json_definitions(json_key(&json, "defined"), session->td, since);
        if (value)
            json_value_members(&json, value);
        json_end_object(&json);
        buffer_char(session->out, '\n');
    } else {
        write_definitions(session->out, session->color, session->td, since);
        if (value)
            write_value(session->out, value);
    }
    buffer_flush(session->out);
}

void session_fail(repl_session *session)
{
    session->has_failed = true;
    if (session->json)
        buffer_text(session->out, "{\"failed\":true}\n");
}
