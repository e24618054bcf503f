#include "cli/repl/commands.h"

#include "backends/explain/explain.h"
#include "backends/explain/reference.h"
#include "backends/show/diagram.h"
#include "backends/show/records.h"
#include "cli/inspection.h"
#include "cli/repl/history.h"

static const char blanks[] = " \t\r\n";

typedef struct request {
    repl_session *session;
    pool *memory;
    const char *rest; /* of the line, without blanks at either end */
} request;

typedef struct colon_command {
    const char *name, *usage, *help;
    bool (*run)(const request *asked); /* false after reporting an error */
} colon_command;

/* Reads the rest of the line as a command line's words. */
static bool parse_words(const request *asked, const option *table, arguments *args)
{
    string_list words = { 0 };
    for (const char *next = asked->rest; *next; next += strspn(next, blanks)) {
        size_t length = strcspn(next, blanks);
        ARRAY_PUSH(asked->memory, &words, pool_bytes(asked->memory, next, length));
        next += length;
    }
    *args = (arguments){ .memory = asked->memory, .report = asked->session->report };
    arguments_accept_table(args, "Options", table);
    return arguments_parse(args, &words);
}

/* ---- Records ---- */

static bool show_layouts(const request *asked, const record_list *records)
{
    repl_session *session = asked->session;
    diagram_list diagrams;
    if (!make_diagrams(session->td, records, session->report, asked->memory, &diagrams))
        return false;
    if (session->json) {
        write_diagrams_json(session->out, &diagrams);
        return true;
    }
    if (!name_constants(session->td, asked->memory, &diagrams))
        return false;
    draw_diagrams_text(session->out, session->color, &diagrams);
    return true;
}

static bool run_show(const request *asked)
{
    static const option table[] = { { .name = "class", .value = "CLASS,..." },
                                    { .name = "fields", .value = "FIELD,..." },
                                    { .name = "changed" },
                                    { .name = "layout" },
                                    { 0 } };
    repl_session *session = asked->session;
    arguments args;
    if (!parse_words(asked, table, &args))
        return false;
    show_query query = { .names = args.operands,
                         .classes = option_items(&args, "class"),
                         .fields = option_items(&args, "fields"),
                         .changed = option_given(&args, "changed") };
    record_list records;
    if (!select_records(session->td, &query, session->report, asked->memory, &records))
        return false;
    if (option_given(&args, "layout"))
        return show_layouts(asked, &records);
    if (session->json)
        show_records_json(session->out, &query, &records);
    else
        show_records(session->out, session->color, &query, &records);
    return true;
}

static bool run_explain(const request *asked)
{
    static const option table[] = { DEPTH_OPTION, { 0 } };
    repl_session *session = asked->session;
    arguments args;
    size_t depth = session->depth;
    if (!parse_words(asked, table, &args) || !read_depth(&args, &depth))
        return false;
    if (args.operands.count != 1)
        return report_error(session->report, ":explain takes RECORD or RECORD.FIELD");
    explanation explained;
    if (!explain(session->td, args.operands.items[0], depth, session->report, asked->memory,
                 &explained))
        return false;
    if (session->json)
        write_explanation_json(session->out, &explained);
    else
        write_explanation(session->out, session->color, &explained);
    return true;
}

/* ---- Files and the history ---- */

/* The rest of the line, which may be in quotes. NULL after reporting that there is none. */
static const char *path_of(const request *asked, const char *command_name)
{
    const char *path = asked->rest;
    size_t length = strlen(path);
    if (length >= 2 && path[0] == '"' && path[length - 1] == '"')
        path = pool_bytes(asked->memory, path + 1, length - 2);
    if (*path)
        return path;
    report_error(asked->session->report, "%s takes a file", command_name);
    return NULL;
}

static bool run_load(const request *asked)
{
    const char *path = path_of(asked, ":load");
    return path && session_load(asked->session, path);
}

static bool confirm(const request *asked, const char *done)
{
    buffer_printf(asked->session->out, asked->session->json ? "{\"done\":true}\n" : "// %s\n",
                  done);
    return true;
}

static bool run_save(const request *asked)
{
    const char *path = path_of(asked, ":save");
    if (path && strcmp(path, "-") == 0)
        return report_error(asked->session->report, ":save takes a file, and not '-'");
    return path && history_save(asked->session, path) && confirm(asked, "Saved.");
}

static bool takes_nothing(const request *asked)
{
    return !*asked->rest || report_error(asked->session->report, "this command takes no words");
}

static bool run_undo(const request *asked)
{
    return takes_nothing(asked) && history_undo(asked->session) && confirm(asked, "Undone.");
}

static bool run_reset(const request *asked)
{
    return takes_nothing(asked) && history_reset(asked->session) &&
           confirm(asked, "Reset. :undo brings it all back.");
}

static bool run_reload(const request *asked)
{
    return takes_nothing(asked) && history_reload(asked->session) && confirm(asked, "Reloaded.");
}

/* ---- Expressions ---- */

typedef enum aspect { ITS_TYPE, ITS_STEPS } aspect;

static bool write_aspect(repl_session *session, td_answer answer, aspect wanted)
{
    const td_step *steps = NULL;
    if (wanted == ITS_STEPS && !(steps = td_trace_term(session->td, answer.term, session->depth)))
        return false;
    if (session->json)
        write_value_json(session->out, answer.value, steps);
    else if (steps)
        write_steps(session->out, session->color, steps);
    else
        buffer_printf(session->out, "%s\n", type_name_of(answer.value));
    return true;
}

/* Asking about an expression leaves nothing behind, not even a helper record. */
static bool examine(const request *asked, aspect wanted)
{
    repl_session *session = asked->session;
    td_checkpoint before = td_save_checkpoint(session->td);
    td_answer answer = session_evaluate(session, asked->rest, strlen(asked->rest), false);
    bool ok = answer.outcome == TD_SUCCEEDED &&
              (answer.value ? write_aspect(session, answer, wanted)
                            : report_error(session->report, "this command takes an expression"));
    td_roll_back(session->td, &before);
    return ok;
}

static bool run_type(const request *asked)
{
    return examine(asked, ITS_TYPE);
}

static bool run_trace(const request *asked)
{
    return examine(asked, ITS_STEPS);
}

/* ---- The table, and help ---- */

static bool run_quit(const request *asked)
{
    asked->session->is_over = true;
    return true;
}

static bool run_help(const request *asked);

static const colon_command commands[] = {
    { ":show", "[PATTERN...]", "print records; takes --class, --fields, --changed, --layout",
      run_show },
    { ":explain", "RECORD[.FIELD]", "tell how it came about; takes --depth", run_explain },
    { ":type", "EXPRESSION", "print its type", run_type },
    { ":trace", "EXPRESSION", "print the steps to its value", run_trace },
    { ":load", "FILE.td", "evaluate a file", run_load },
    { ":undo", "", "take back the latest change", run_undo },
    { ":reload", "", "read the files again, and keep what was typed", run_reload },
    { ":reset", "", "forget all that was typed or loaded", run_reset },
    { ":save", "FILE.td", "write the definitions to a file", run_save },
    { ":help", "[TOPIC]", "print this, or explain a statement or an !operator", run_help },
    { ":quit", "", "leave, as Ctrl-D does", run_quit },
};

const char *repl_command_name(size_t index)
{
    return index < COUNT_OF(commands) ? commands[index].name : NULL;
}

static void write_command_help(buffer *out, const colon_command *described)
{
    buffer_printf(out, "  %-8s %-15s %s\n", described->name, described->usage, described->help);
}

static void write_overview(buffer *out, const string_list *operators)
{
    enum { PER_LINE = 5 };
    buffer_text(out, "Type a statement or an expression, on as many lines as it needs. An input\n"
                     "that has an error changes nothing, and a definition typed again replaces\n"
                     "the earlier one.\n\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        write_command_help(out, &commands[i]);
    buffer_text(
        out,
        "\nThe statements:\n"
        "  def class let multiclass defm foreach if defvar defset deftype assert dump include\n"
        "\nThe operators:\n");
    for (size_t i = 0; i < operators->count; i++) {
        bool ends_line = (i + 1) % PER_LINE == 0 || i + 1 == operators->count;
        buffer_printf(out, ends_line ? "  %s\n" : "  %-13s", operators->items[i]);
    }
}

/* A topic is a statement, or else an operator or a command with or without its first character. */
static bool write_topic(const request *asked, buffer *out, const string_list *operators)
{
    const char *word = asked->rest + (*asked->rest == '!' || *asked->rest == ':');
    td_suggestions nearest = { .wanted = pool_printf(asked->memory, "!%s", word) };
    if (write_statement_reference(out, asked->rest)) {
        for (size_t i = 0; i < operators->count; i++)
            if (strcmp(operators->items[i], nearest.wanted) == 0)
                buffer_printf(out, "\nFor the operator, see :help %s.\n", nearest.wanted);
        return true;
    }
    if (write_operator_reference(out, nearest.wanted))
        return true;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name + 1, word) == 0) {
            write_command_help(out, &commands[i]);
            return true;
        }
    }
    for (size_t i = 0; i < operators->count; i++)
        td_suggest(&nearest, operators->items[i]);
    return report_error(asked->session->report, "there is no operator '%s'%s", nearest.wanted,
                        did_you_mean(asked->memory, &nearest));
}

static bool run_help(const request *asked)
{
    repl_session *session = asked->session;
    string_list operators = reference_operators(asked->memory);
    buffer text = { 0 };
    if (!*asked->rest)
        write_overview(&text, &operators);
    else if (!write_topic(asked, &text, &operators))
        return false;
    if (session->json) {
        buffer_text(session->out, "{\"help\":");
        json_quote(session->out, text.bytes, text.length);
        buffer_text(session->out, "}\n");
    } else {
        buffer_bytes(session->out, text.bytes, text.length);
    }
    buffer_free(&text);
    return true;
}

/* ---- Dispatch ---- */

/* The first command whose name starts with the line's first word, or NULL. */
static const colon_command *find_command(const char *line)
{
    size_t length = strcspn(line, blanks);
    for (size_t i = 0; length > 1 && i < COUNT_OF(commands); i++)
        if (strncmp(commands[i].name, line, length) == 0)
            return &commands[i];
    return NULL;
}

bool starts_with_command(const char *line)
{
    const colon_command *found = find_command(line);
    return found && strlen(found->name) == strcspn(line, blanks);
}

bool is_bare_command(const repl_session *session, const char *line)
{
    static const char *const names[] = { "help", "quit" };
    size_t length = strcspn(line, blanks);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (length == strlen(names[i]) && strncmp(line, names[i], length) == 0)
            return !td_is_defined(session->td, TD_NEW_DEF, names[i]) &&
                   !td_is_defined(session->td, TD_NEW_CLASS, names[i]) &&
                   !td_is_defined(session->td, TD_NEW_VARIABLE, names[i]);
    return false;
}

static bool report_unknown_command(const request *asked, const char *name)
{
    td_suggestions nearest = { .wanted = name };
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        td_suggest(&nearest, commands[i].name);
    return report_error(asked->session->report, "there is no command '%s'%s", name,
                        nearest.count > 0 ? did_you_mean(asked->memory, &nearest)
                                          : "; :help lists them");
}

void run_repl_command(repl_session *session, const char *line)
{
    pool memory = { 0 };
    if (*line != ':')
        line = pool_printf(&memory, ":%s", line);
    size_t name_length = strcspn(line, blanks);
    const char *rest = line + name_length + strspn(line + name_length, blanks);
    size_t length = strlen(rest);
    while (length > 0 && strchr(blanks, rest[length - 1]))
        length--;

    request asked = { session, &memory, pool_bytes(&memory, rest, length) };
    const colon_command *found = find_command(line);
    if (found ? !found->run(&asked)
              : !report_unknown_command(&asked, pool_bytes(&memory, line, name_length)))
        session_fail(session);
    pool_free(&memory);
}
