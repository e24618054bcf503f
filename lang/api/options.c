/* Setting a context up for evaluation. */
#include "api/context.h"

/* A setting that needs memory, and so runs in the syntax's task. */
typedef struct setting {
    td_syntax *syntax;
    const char *text;
} setting;

static bool configure(td_context *td, void (*body)(void *), const char *text)
{
    td_task_run(&td->syntax.task, body, &(setting){ &td->syntax, text });
    return td_deliver(td, &td->syntax.task.log);
}

static const char *kept_text(const setting *given)
{
    return td_arena_text(&given->syntax->arena, given->text, strlen(given->text));
}

static void add_include_dir(void *argument)
{
    const setting *given = argument;
    const char *dir = kept_text(given);
    TD_PUSH(&given->syntax->arena, given->syntax->sources.include_dirs, dir);
}

bool td_add_include_dir(td_context *td, const char *dir)
{
    return configure(td, add_include_dir, dir);
}

static void set_library_dir(void *argument)
{
    const setting *given = argument;
    given->syntax->sources.library_dir = kept_text(given);
}

bool td_set_library_dir(td_context *td, const char *dir)
{
    return configure(td, set_library_dir, dir);
}

static void define_macro(void *argument)
{
    static const char word[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    const setting *given = argument;
    const char *macro = given->text;
    if (*macro <= '9' || macro[strspn(macro, word)])
        td_task_fatal(&given->syntax->task, TD_NOWHERE, "'%s' is not a valid name for a macro%s",
                      macro, strchr(macro, '=') ? "; macros have no values" : "");
    td_symbol_of(given->syntax, macro, strlen(macro))->is_macro = true;
}

bool td_define(td_context *td, const char *macro)
{
    return configure(td, define_macro, macro);
}

bool td_set_option(td_context *td, td_option option, uint64_t value)
{
    const td_limit_info *limit = td_limit_named(option);
    if (option == TD_OPTION_STANDARD && td_dialect_of(value))
        td_model_in(td)->dialect = td_dialect_of(value);
    else if (option == TD_OPTION_WARN_UNUSED_ARGS && value <= 1)
        td->evaluator.warns_of_unused_arguments = value;
    else if (limit && value >= 1 && value <= limit->highest)
        td->budget.limits[option] = value;
    else
        return false;
    return true;
}

void td_set_diagnostic_handler(td_context *td, td_diagnostic_handler *handler, void *user)
{
    td->handler = handler;
    td->handler_user = user;
}

void td_set_file_reader(td_context *td, td_file_reader *reader, void *user)
{
    td->syntax.sources.reader = reader;
    td->syntax.sources.reader_user = user;
}

void td_ignore_current_folder(td_context *td)
{
    td->syntax.sources.ignores_current_folder = true;
}

void td_track_origins(td_context *td)
{
    td_origins_attach(&td->origins, &td->evaluator, &td->syntax.sources);
}

void td_track_references(td_context *td)
{
    td_track_origins(td);
    td->origins.tracks_references = true;
}
