/* Making, configuring and freeing a context. */
#include "api/guard.h"
#include "eval/ops/operator.h"
#include "model/string.h"
#include "origin/history.h"

#include <sys/mman.h>

const char *td_version(void)
{
    return PACKAGE_VERSION;
}

static void populate(td_context *td, void *unused)
{
    (void)unused;
    td_types_init(td);
    td_values_init(td);
    td_layouts_init(td);
    td_operators_init(td);
    td->catalog.implicit_name = td_name_of(td_string(td, "NAME", strlen("NAME"), TD_PLAIN));
}

/* For work on the parser's side of the context. */
static bool configure(td_context *td, td_task_body *body, const char *text)
{
    td_task_run(&td->parser_task, body, &text);
    td_log_move(&td->task.log, &td->parser_task.log);
    return td_deliver(td);
}

static void add_keywords(td_context *td, void *unused)
{
    (void)unused;
    td_symbols_init(td);
}

td_context *td_new(void)
{
    td_context *td = td_map_context();
    if (!td)
        return NULL;
    td->options[TD_OPTION_WARN_UNUSED_ARGS] = true;
    td->dialect = td_dialect_of(TD_STANDARD_22);
    for (size_t i = 0; td_limit(i); i++)
        td->options[td_limit(i)->option] = td_limit(i)->initial;
    td->task.td = td->parser_task.td = td;
    td->arena.task = td->scratch.task = td->journal.traces.task = &td->task;
    td->syntax_arena.task = &td->parser_task;
    td->arena.is_lasting = td->syntax_arena.is_lasting = true;
    td->arena.holds_values = true;
    td->pool.arena = &td->arena;
    td->sources.library_dir = TDGEN_LIBRARY_DIR;
    td->steps_left = INT64_MAX;
    if (td_guard(td, populate, NULL) && configure(td, add_keywords, NULL))
        return td;
    td_free(td);
    return NULL;
}

void td_free(td_context *td)
{
    if (!td)
        return;
    td_sources_free(&td->sources);
    td_table_free(&td->symbols.table);
    td_table_free(&td->values.table);
    td_arena_free(&td->syntax_arena);
    td_arena_free(&td->journal.traces);
    td_arena_free(&td->scratch);
    td_arena_free(&td->arena);
    munmap(td, sizeof *td);
}

static const char *kept_text(td_context *td, const void *argument)
{
    const char *text = *(const char *const *)argument;
    return td_arena_text(&td->syntax_arena, text, strlen(text));
}

static void add_include_dir(td_context *td, void *dir)
{
    const char *kept = kept_text(td, dir);
    TD_PUSH(&td->syntax_arena, td->sources.include_dirs, kept);
}

bool td_add_include_dir(td_context *td, const char *dir)
{
    return configure(td, add_include_dir, dir);
}

static void set_library_dir(td_context *td, void *dir)
{
    td->sources.library_dir = kept_text(td, dir);
}

bool td_set_library_dir(td_context *td, const char *dir)
{
    return configure(td, set_library_dir, dir);
}

static void define_macro(td_context *td, void *argument)
{
    static const char word[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    const char *macro = *(const char *const *)argument;
    if (*macro <= '9' || macro[strspn(macro, word)])
        td_task_fail(&td->parser_task, TD_NOWHERE, "'%s' is not a valid name for a macro%s", macro,
                     strchr(macro, '=') ? "; macros have no values" : "");
    td_symbol_of(td, macro, strlen(macro))->is_macro = true;
}

bool td_define(td_context *td, const char *macro)
{
    return configure(td, define_macro, macro);
}

static bool is_in_range(td_option option, uint64_t value)
{
    if (option == TD_OPTION_STANDARD)
        return td_dialect_of(value);
    if (option == TD_OPTION_WARN_UNUSED_ARGS)
        return value <= 1;
    for (size_t i = 0; td_limit(i); i++)
        if (td_limit(i)->option == option)
            return value >= 1 && value <= td_limit(i)->highest;
    return false;
}

bool td_set_option(td_context *td, td_option option, uint64_t value)
{
    if (!is_in_range(option, value))
        return false;
    td->options[option] = value;
    td->dialect = td_dialect_of(td->options[TD_OPTION_STANDARD]);
    return true;
}

void td_set_diagnostic_handler(td_context *td, td_diagnostic_handler *handler, void *user)
{
    td->handler = handler;
    td->handler_user = user;
}

void td_set_file_reader(td_context *td, td_file_reader *reader, void *user)
{
    td->sources.reader = reader;
    td->sources.reader_user = user;
}

void td_ignore_current_folder(td_context *td)
{
    td->sources.ignores_current_folder = true;
}

void td_track_origins(td_context *td)
{
    td->observer = &td_origin_observer;
}

void td_track_references(td_context *td)
{
    td_track_origins(td);
    td->journal.tracks_references = true;
}

const char *td_included_file(const td_context *td, size_t index)
{
    return index < td->sources.included.count ? td->sources.included.items[index] : NULL;
}

td_location td_include_location(const td_context *td, td_location location)
{
    for (size_t i = 0; i < td->sources.all.count; i++)
        if (td->sources.all.items[i]->path == location.file)
            return td_locate(td, td->sources.all.items[i]->include);
    return (td_location){ 0 };
}

const char *td_global_name(const td_context *td, size_t index)
{
    return index < td->catalog.globals.count ? td_name_text(td->catalog.globals.items[index])
                                             : NULL;
}

const td_value *td_global_value(const td_context *td, size_t index)
{
    return index < td->catalog.globals.count ? td->catalog.globals.items[index]->global : NULL;
}
