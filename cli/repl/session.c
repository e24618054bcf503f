#include "cli/repl/session.h"

#include "backends/explain/definitions.h"
#include "backends/explain/explain.h"
#include "cli/repl/history.h"

#include <stdio.h>

typedef struct input_name {
    char text[sizeof "<input 18446744073709551615>"];
} input_name;

static input_name next_input_name(const repl_session *session)
{
    input_name name;
    snprintf(name.text, sizeof name.text, "<input %zu>", session->inputs + 1);
    return name;
}

td_answer session_evaluate(repl_session *session, const char *text, size_t length,
                           bool may_continue)
{
    input_name name = next_input_name(session);
    td_checkpoint before = td_save_checkpoint(session->td);
    td_answer answer =
        td_evaluate_query(session->td, &(td_query){ name.text, text, length, may_continue });
    if (answer.outcome != TD_SUCCEEDED)
        td_roll_back(session->td, &before);
    session->inputs += answer.outcome != TD_UNFINISHED;
    return answer;
}

guard *session_hold_diagnostics(repl_session *session, buffer *held)
{
    session->report->capture = held;
    return budget_pause();
}

void session_release_diagnostics(repl_session *session, guard *paused, bool show)
{
    buffer *held = session->report->capture;
    session->report->capture = NULL;
    if (show && held->length > 0)
        fwrite(held->bytes, 1, held->length, stderr);
    buffer_free(held);
    budget_resume(paused);
}

static bool has_to_replace(const repl_session *session, bool has_failed, const split_input *input)
{
    return has_failed && history_has_namesake(session, &input->statements);
}

td_outcome session_submit(repl_session *session, const char *text, size_t length, bool may_continue)
{
    input_name name = next_input_name(session);
    td_checkpoint before = td_save_checkpoint(session->td);
    buffer held = { 0 };
    guard *paused = session_hold_diagnostics(session, &held);
    td_answer answer = session_evaluate(session, text, length, may_continue);
    split_input input = { 0 };
    if (answer.outcome != TD_UNFINISHED)
        input = split_statements(session->memory, name.text, text, length);
    bool replaces = has_to_replace(session, answer.outcome == TD_FAILED, &input);
    session_release_diagnostics(session, paused, !replaces);

    if (replaces)
        return history_replace(session, &input) ? TD_SUCCEEDED : TD_FAILED;
    if (answer.outcome != TD_SUCCEEDED)
        return answer.outcome;
    history_add(session, &input.statements);
    if (input.statements.count > 0 || answer.value)
        session_answer(session, &before, answer.value);
    else
        session->inputs--; /* only space and comments */
    return TD_SUCCEEDED;
}

bool session_load(repl_session *session, const char *path)
{
    split_input input = { 0 };
    ARRAY_PUSH(session->memory, &input.statements, file_statement(session->memory, path));
    td_checkpoint before = td_save_checkpoint(session->td);
    buffer held = { 0 };
    guard *paused = session_hold_diagnostics(session, &held);
    bool ok = td_evaluate_file(session->td, path);
    bool replaces = has_to_replace(session, !ok, &input);
    session_release_diagnostics(session, paused, !replaces);

    if (!ok) {
        td_roll_back(session->td, &before);
        return replaces && history_replace(session, &input);
    }
    history_add(session, &input.statements);
    session_answer(session, &before, NULL);
    return true;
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
