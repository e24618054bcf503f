/* Includes, macros and conditional regions. */
#include "syntax/parser.h"

#define FAIL(p, ...) td_task_fatal(&(p)->syntax->task, __VA_ARGS__)

static td_lexeme scan_as(td_parser *p, td_scan_mode mode)
{
    p->file->scanner.mode = mode;
    return td_scan_with_flex(&p->file->scanner);
}

/* ---- Directives ---- */

typedef struct directive {
    td_lexeme kind;
    td_loc loc;
} directive;

static const char *name_of(directive which)
{
    static const char *const names[] = { "#ifdef", "#ifndef", "#else", "#endif", "#define" };
    return names[which.kind - TD_LEX_IFDEF];
}

static td_symbol *read_macro(td_parser *p, directive which)
{
    const td_scanner *scanner = &p->file->scanner;
    if (scan_as(p, TD_SCAN_MACRO) != TD_LEX_WORD)
        FAIL(p, td_lexeme_loc(p->file), "expected a macro's name after %s", name_of(which));
    return td_symbol_of(p->syntax, scanner->begin, (size_t)(scanner->end - scanner->begin));
}

static void open_conditional(td_parser *p, directive which)
{
    bool is_taken = read_macro(p, which)->is_macro == (which.kind == TD_LEX_IFDEF);
    td_conditional conditional = { .loc = which.loc, .is_taken = is_taken };
    TD_PUSH(&p->syntax->arena, p->conditionals, conditional);
    if (!is_taken)
        p->untaken++;
}

/* A region cannot be continued or closed from another file. */
static td_conditional *innermost_conditional(td_parser *p, directive which)
{
    if (p->conditionals.count == p->file->outer_conditionals)
        FAIL(p, which.loc, "%s has no #ifdef or #ifndef before it in this file", name_of(which));
    return &TD_LAST(p->conditionals);
}

static void switch_conditional(td_parser *p, directive which)
{
    td_conditional *conditional = innermost_conditional(p, which);
    if (conditional->has_else)
        FAIL(p, which.loc, "this region already has an #else");
    p->untaken = conditional->is_taken ? p->untaken + 1 : p->untaken - 1;
    conditional->is_taken = !conditional->is_taken;
    conditional->has_else = true;
}

static void close_conditional(td_parser *p, directive which)
{
    if (!innermost_conditional(p, which)->is_taken)
        p->untaken--;
    p->conditionals.count--;
}

static void define_macro(td_parser *p, directive which)
{
    td_symbol *macro = read_macro(p, which);
    if (macro->is_macro) {
        td_complain(p, TD_MESSAGE_WARNING, which.loc, "macro '%s' is already defined", macro->text);
        return;
    }
    TD_PUSH(&p->syntax->arena, p->syntax->macros, macro);
    macro->is_macro = true;
}

void td_read_directive(td_parser *p, td_lexeme kind)
{
    directive which = { kind, td_lexeme_loc(p->file) };
    td_sources *sources = &p->syntax->sources;
    bool was_skipping = p->untaken > 0;
    if (was_skipping)
        TD_LAST(sources->skipped).end = which.loc.begin;
    if (kind == TD_LEX_ELSE)
        switch_conditional(p, which);
    else if (kind == TD_LEX_ENDIF)
        close_conditional(p, which);
    else if (kind == TD_LEX_DEFINE)
        define_macro(p, which);
    else
        open_conditional(p, which);
    if (p->untaken && !was_skipping)
        TD_PUSH(&p->syntax->arena, sources->skipped, which.loc);

    td_lexeme next = scan_as(p, TD_SCAN_TRAILER);
    if (next == TD_LEX_OPEN_COMMENT)
        td_complain_of_lexeme(p, next);
    if (next == TD_LEX_STRAY)
        FAIL(p, td_lexeme_loc(p->file), "only a comment may follow %s on its line", name_of(which));
    p->file->scanner.mode = p->untaken ? TD_SCAN_SKIPPED : TD_SCAN_TEXT;
}

/* ---- Files ---- */

void td_read_include(td_parser *p)
{
    td_lexeme lexeme = td_scan_with_flex(&p->file->scanner);
    td_loc loc = td_lexeme_loc(p->file);
    if (lexeme == TD_LEX_OPEN_COMMENT)
        td_complain_of_lexeme(p, lexeme);
    if (lexeme != TD_LEX_STRING && lexeme != TD_LEX_ESCAPED_STRING) {
        p->ran_out = lexeme == TD_LEX_END && !p->file->includer;
        FAIL(p, loc, "expected a file's name in quotes after 'include'");
    }
    p->is_skipping = false;
    const td_symbol *name = td_read_string(p);
    if (!name)
        td_task_skip(&p->syntax->task);
    if (strlen(name->text) != name->length)
        FAIL(p, loc, "a file's name cannot hold a NUL");
    p->syntax->task.place = loc;
    td_enter_file(p, td_source_from_include(p->syntax, name->text, loc));
}

static noreturn void fail_too_deep(td_parser *p, const td_source *source)
{
    td_task *task = &p->syntax->task;
    td_task_log_limit(task, source->include, TD_OPTION_MAX_INCLUDE_DEPTH);
    const td_open_file *file = p->file;
    while (file && strcmp(file->source->path, source->path) != 0)
        file = file->includer;
    if (file)
        td_log_add(&task->log, TD_MESSAGE_NOTE, source->include,
                   "'%s' includes itself in a cycle; guard it with #ifndef", source->path);
    td_task_abort(task);
}

void td_enter_file(td_parser *p, td_source *source)
{
    size_t depth = p->file ? p->file->depth + 1 : 0;
    if (depth > p->syntax->task.budget->limits[TD_OPTION_MAX_INCLUDE_DEPTH])
        fail_too_deep(p, source);
    p->file = TD_NEW(&p->syntax->arena, td_open_file, .source = source, .depth = depth,
                     .outer_conditionals = p->conditionals.count, .includer = p->file);
    p->file->bias = source->base - (uint32_t)(uintptr_t)source->text;
    td_scanner_open(&p->file->scanner, source->text, source->length);
}

bool td_leave_file(td_parser *p)
{
    td_task *task = &p->syntax->task;
    if (p->conditionals.count > p->file->outer_conditionals) {
        p->ran_out = !p->file->includer;
        td_log_add(&task->log, TD_MESSAGE_ERROR, td_lexeme_loc(p->file),
                   "the file ends before an #endif");
        td_log_add(&task->log, TD_MESSAGE_NOTE, TD_LAST(p->conditionals).loc,
                   "the region starts here");
        td_task_abort(task);
    }
    if (!p->file->includer)
        return false;
    p->file = p->file->includer;
    return true;
}
