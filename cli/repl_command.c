/* tdgen repl: statements, expressions and commands, from a terminal or a pipe. */
#include "cli/inspection.h"
#include "cli/repl/editor.h"
#include "cli/repl/input.h"

static const option repl_option_table[] = {
    DEPTH_OPTION,
    { .name = "json", .help = "answer each input with one line of JSON" },
    { 0 },
};

typedef struct turn {
    repl_input *input;
    buffer *line; /* NULL at the end of the input */
} turn;

static void take_turn(void *argument)
{
    const turn *next = argument;
    if (next->line)
        input_add_line(next->input, next->line);
    else
        input_end(next->input);
}

/* Each line has the limits to itself, and passing one does not end the session. */
static void guard_turn(repl_input *input, buffer *line)
{
    repl_session *session = input->session;
    if (budget_guard(session->limits, session->report, take_turn, &(turn){ input, line }))
        return;
    input_clear(input);
    session_fail(session);
}

typedef struct conversation {
    repl_session *session;
    line_editor *editor;
} conversation;

static void converse(void *argument)
{
    repl_session *session = ((conversation *)argument)->session;
    line_editor *editor = ((conversation *)argument)->editor;
    repl_input input = { .session = session };
    buffer line = { 0 };
    while (!session->is_over && buffer_flush(session->out)) {
        line_status status = editor_read(editor, input.text.length ? "...> " : "td> ", &line);
        if (status == LINE_READ) {
            guard_turn(&input, &line);
        } else if (status == LINE_CANCELLED) {
            input_clear(&input);
        } else {
            guard_turn(&input, NULL);
            session->is_over = true;
        }
    }
    buffer_free(&line);
    buffer_free(&input.text);
}

/* Mistakes are part of a conversation, but a script that makes one has failed. */
static bool run_session(repl_session *session)
{
    line_editor *editor = editor_open(&session->td);
    bool is_interactive = editor_is_interactive(editor);
    if (is_interactive && !session->json)
        buffer_printf(session->out, "tdgen %s. Type :help for help.\n", td_version());
    bool has_ended_well = budget_run(converse, &(conversation){ session, editor });
    session->report->capture = NULL; /* in case it was given up while holding diagnostics */
    editor_close(editor);
    buffer_flush(session->out);
    return has_ended_well && (is_interactive || !session->has_failed);
}

static exit_status run_repl(invocation *call)
{
    const string_list *operands = &call->args->operands;
    const char *path = operands->count > 0 ? operands->items[0] : NULL;
    repl_session session = { .options = &call->evaluation,
                             .memory = call->memory,
                             .report = call->report,
                             .color = call->color,
                             .json = option_given(call->args, "json"),
                             .depth = DEFAULT_DEPTH };
    session.limits.steps = evaluation_limit(&call->evaluation, TD_OPTION_MAX_STEPS);
    session.limits.memory = evaluation_limit(&call->evaluation, TD_OPTION_MAX_MEMORY);
    if (operands->count > 1 || (path && strcmp(path, "-") == 0))
        return usage_error(call, "repl takes at most one file, and reads standard input itself");
    if (!read_depth(call->args, &session.depth))
        return STATUS_BAD_USAGE;

    if (path) {
        opened_input opened = open_input(call, path, TRACK_ORIGINS);
        session.td = opened.td;
        session.start = opened.way;
    } else {
        session.td = open_for_inspection(call, NULL);
    }
    session.out = session.td ? inspection_output(call, session.td) : NULL;
    bool ok = session.out && run_session(&session) && invocation_spare_sources(call, session.td);
    evaluation_abandon(session.td);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command repl_command = {
    .name = "repl",
    .usage = "[OPTIONS] [FILE.td]",
    .summary = "try statements and expressions, one after another",
    .description =
        "Reads from a terminal or a pipe, after evaluating the file. An input that has an\n"
        "error changes nothing. Type :help for the commands.\n",
    .options = repl_option_table,
    .accept_options = inputs_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_repl,
};
