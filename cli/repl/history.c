#include "cli/repl/history.h"

#include "cli/outputs.h"

/* The statements in force, latest first. Versions share their older parts. */
struct history_entry {
    statement said;
    const history_entry *earlier;
};

/* A version that :undo can go back to. */
struct history_version {
    const history_entry *latest;
    const history_version *earlier;
};

static const history_entry *extended(pool *memory, const history_entry *latest,
                                     const statement_list *added)
{
    for (size_t i = 0; i < added->count; i++) {
        history_entry *entry = POOL_NEW(memory, history_entry);
        *entry = (history_entry){ added->items[i], latest };
        latest = entry;
    }
    return latest;
}

static statement_list in_order(pool *memory, const history_entry *latest)
{
    statement_list list = { 0 };
    for (const history_entry *entry = latest; entry; entry = entry->earlier)
        ARRAY_PUSH(memory, &list, entry->said);
    size_t place = list.count;
    for (const history_entry *entry = latest; entry; entry = entry->earlier)
        list.items[--place] = entry->said;
    return list;
}

static void begin_version(repl_session *session, const history_entry *latest)
{
    history_version *version = POOL_NEW(session->memory, history_version);
    *version = (history_version){ session->history, session->undoable };
    session->undoable = version;
    session->history = latest;
}

void history_add(repl_session *session, const statement_list *added)
{
    if (added->count > 0)
        begin_version(session, extended(session->memory, session->history, added));
}

static bool are_namesakes(const statement *one, const statement *other)
{
    return *one->heading && strcmp(one->heading, other->heading) == 0;
}

bool history_has_namesake(const repl_session *session, const statement_list *wanted)
{
    for (const history_entry *entry = session->history; entry; entry = entry->earlier)
        for (size_t i = 0; i < wanted->count; i++)
            if (are_namesakes(&entry->said, &wanted->items[i]))
                return true;
    return false;
}

/* ---- Evaluating again ---- */

typedef struct replay {
    statement_list statements; /* are left in the order that worked */
    size_t unchanged;          /* how many of them come before the first new one */
    const statement *last;     /* a value to end with; may be NULL */

    td_checkpoint before_changes;
    const td_value *value;
    buffer diagnostics; /* of the latest evaluation */
} replay;

static bool evaluate(td_context *td, replay *run, const statement *said)
{
    td_checkpoint before = td_save_checkpoint(td);
    run->diagnostics.length = 0;
    bool ok;
    if (said->is_file) {
        ok = td_evaluate_file(td, said->text);
    } else {
        buffer text = { 0 };
        buffer_repeat(&text, '\n', said->line - 1);
        buffer_text(&text, said->text);
        td_answer answer =
            td_evaluate_query(td, &(td_query){ said->input, text.bytes, text.length, false });
        buffer_free(&text);
        ok = answer.outcome == TD_SUCCEEDED;
        run->value = answer.value;
    }
    if (!ok)
        td_roll_back(td, &before);
    return ok;
}

/* A replacement may need what was defined after its namesake. So the first of the statements from
 * `first` on that succeeds is moved to that place, and those that failed wait behind it. */
static bool evaluate_any(td_context *td, replay *run, size_t first)
{
    statement *items = run->statements.items;
    for (size_t i = first; i < run->statements.count; i++) {
        if (evaluate(td, run, &items[i])) {
            statement done = items[i];
            memmove(&items[first + 1], &items[first], (i - first) * sizeof *items);
            items[first] = done;
            return true;
        }
    }
    return evaluate(td, run, &items[first]); /* for its diagnostics */
}

static bool evaluate_all(repl_session *session, replay *run)
{
    td_context *td = session->td;
    if (session->start.path && !td_evaluate_file(td, session->start.path))
        return false;
    for (size_t i = 0; i < run->unchanged; i++)
        if (!evaluate(td, run, &run->statements.items[i]))
            return false;
    run->before_changes = td_save_checkpoint(td);
    for (size_t i = run->unchanged; i < run->statements.count; i++)
        if (!evaluate_any(td, run, i))
            return false;
    run->value = NULL;
    return !run->last || evaluate(td, run, run->last);
}

/* What succeeds has been seen before, so only a failure's diagnostics are shown. */
static bool start_again(repl_session *session, replay *run)
{
    td_context *old = session->td;
    td_context *fresh =
        attempt_context(&session->start, session->options, TRACK_ORIGINS, session->report);
    bool ok = fresh != NULL;
    if (fresh) {
        guard *paused = session_hold_diagnostics(session, &run->diagnostics);
        session->td = fresh; /* so that Ctrl-C reaches it */
        ok = evaluate_all(session, run);
        session->td = ok ? fresh : old;
        session_release_diagnostics(session, paused, !ok);
        td_free(ok ? old : fresh);
    }
    reporter_attach(session->report, session->td);
    return ok;
}

static bool return_to(repl_session *session, const history_entry *latest)
{
    pool scratch = { 0 };
    replay run = { .statements = in_order(&scratch, latest) };
    run.unchanged = run.statements.count;
    bool ok = start_again(session, &run);
    pool_free(&scratch);
    return ok;
}

/* ---- The changes ---- */

bool history_replace(repl_session *session, const split_input *input)
{
    pool scratch = { 0 };
    replay run = { .statements = in_order(&scratch, session->history),
                   .last = input->value.text ? &input->value : NULL };
    size_t old_count = run.unchanged = run.statements.count;
    for (size_t i = 0; i < input->statements.count; i++) {
        const statement *said = &input->statements.items[i];
        size_t after = old_count;
        while (after > 0 && !are_namesakes(&run.statements.items[after - 1], said))
            after--;
        if (after == 0) {
            ARRAY_PUSH(&scratch, &run.statements, *said);
            continue;
        }
        run.statements.items[after - 1] = *said;
        if (after - 1 < run.unchanged)
            run.unchanged = after - 1;
    }
    bool ok = start_again(session, &run);
    if (ok) {
        begin_version(session, extended(session->memory, NULL, &run.statements));
        if (!session->json)
            buffer_text(session->out, "// Replaced. This and all that follows it is now:\n");
        session_answer(session, &run.before_changes, run.value);
    }
    pool_free(&scratch);
    return ok;
}

bool history_undo(repl_session *session)
{
    const history_version *wanted = session->undoable;
    if (!wanted)
        return report_error(session->report, "there is nothing to undo");
    if (!return_to(session, wanted->latest))
        return false;
    session->history = wanted->latest;
    session->undoable = wanted->earlier;
    return true;
}

bool history_reset(repl_session *session)
{
    if (!return_to(session, NULL))
        return false;
    if (session->history)
        begin_version(session, NULL);
    return true;
}

bool history_reload(repl_session *session)
{
    return return_to(session, session->history);
}

bool history_save(const repl_session *session, const char *path)
{
    pool scratch = { 0 };
    output_set outputs = { .memory = &scratch, .report = session->report };
    statement_list all = { 0 }, typed = in_order(&scratch, session->history);
    if (session->start.path)
        ARRAY_PUSH(&scratch, &all, file_statement(&scratch, session->start.path));
    for (size_t i = 0; i < typed.count; i++)
        ARRAY_PUSH(&scratch, &all, typed.items[i]);

    buffer *out = outputs_hold(&outputs, path);
    bool ok = out != NULL;
    for (size_t i = 0; ok && i < all.count; i++) {
        write_statement(out, &all.items[i]);
        ok = !all.items[i].is_file || outputs_spare(&outputs, all.items[i].text);
    }
    for (size_t i = 0; ok && td_included_file(session->td, i); i++)
        ok = outputs_spare(&outputs, td_included_file(session->td, i));
    ok = ok && outputs_commit(&outputs);
    outputs_release(&outputs);
    pool_free(&scratch);
    return ok;
}
