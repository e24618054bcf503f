/* Macros, conditional regions and the stack of open files. The scanner finds the directives. */
#include "context.h"
#include "syntax/parser.h"
#include "syntax/pipeline.h"

const char *td_directive_name(td_directive directive)
{
    static const char *const names[] = { [TD_IFDEF] = "#ifdef",
                                         [TD_IFNDEF] = "#ifndef",
                                         [TD_ELSE] = "#else",
                                         [TD_ENDIF] = "#endif",
                                         [TD_DEFINE] = "#define" };
    return names[directive];
}

static const td_open_file *current_file(const td_parser *p)
{
    return &p->files.items[p->files.count - 1];
}

/* A region cannot be continued or closed from another file. */
static td_conditional *innermost_conditional(td_parser *p)
{
    if (p->conditionals.count == current_file(p)->outer_conditionals)
        td_syntax_fail(p, p->directive_loc, "%s has no #ifdef or #ifndef before it in this file",
                       td_directive_name(p->directive));
    return &p->conditionals.items[p->conditionals.count - 1];
}

static void open_conditional(td_parser *p, bool is_taken)
{
    td_conditional conditional = { .loc = p->directive_loc, .is_taken = is_taken };
    TD_PUSH(&p->td->syntax_arena, p->conditionals, conditional);
    p->untaken += !is_taken;
}

static void switch_conditional(td_parser *p)
{
    td_conditional *conditional = innermost_conditional(p);
    if (conditional->seen_else)
        td_syntax_fail(p, p->directive_loc, "this region already has an #else");
    p->untaken = conditional->is_taken ? p->untaken + 1 : p->untaken - 1;
    conditional->is_taken = !conditional->is_taken;
    conditional->seen_else = true;
}

static void close_conditional(td_parser *p)
{
    p->untaken -= !innermost_conditional(p)->is_taken;
    p->conditionals.count--;
}

static void define_macro(td_parser *p, td_symbol *macro)
{
    if (macro->is_macro) {
        const char *text = td_arena_printf(p->arena, "macro '%s' is already defined", macro->text);
        td_identifier warning = { td_symbol_of(p->td, text, strlen(text)), p->directive_loc };
        td_pipeline_add(p->pipeline,
                        TD_STATEMENT(p, TD_STMT_MESSAGE, warning.loc, .name = warning));
        return;
    }
    TD_PUSH(&p->td->syntax_arena, p->td->sources.macros, macro);
    macro->is_macro = true;
}

void td_apply_directive(td_parser *p, td_symbol *macro)
{
    switch (p->directive) {
    case TD_IFDEF:
    case TD_IFNDEF:
        open_conditional(p, macro->is_macro == (p->directive == TD_IFDEF));
        break;
    case TD_ELSE:
        switch_conditional(p);
        break;
    case TD_ENDIF:
        close_conditional(p);
        break;
    case TD_DEFINE:
        define_macro(p, macro);
        break;
    }
}

static noreturn void fail_too_deep(td_parser *p, const td_source *source)
{
    td_task *task = &p->td->parser_task;
    td_log_limit(task, source->include, TD_OPTION_MAX_INCLUDE_DEPTH);
    for (size_t i = 0; i < p->files.count; i++) {
        if (strcmp(p->files.items[i].source->path, source->path) == 0) {
            td_task_log(task, TD_NOTE, source->include,
                        "'%s' includes itself in a cycle; guard it with #ifndef", source->path);
            break;
        }
    }
    td_task_abort(task);
}

static void resume_file(td_parser *p, bool at_line_start)
{
    p->source = current_file(p)->source;
    p->offset_bias = p->source->base - (uint32_t)(uintptr_t)p->source->text;
    p->at_line_start = at_line_start;
}

void td_enter_file(td_parser *p, td_source *source)
{
    if (p->files.count > p->td->options[TD_OPTION_MAX_INCLUDE_DEPTH])
        fail_too_deep(p, source);
    td_open_file file = { .source = source, .outer_conditionals = p->conditionals.count };
    TD_PUSH(&p->td->syntax_arena, p->files, file);
    resume_file(p, true);
}

bool td_leave_file(td_parser *p, td_loc end)
{
    if (p->conditionals.count > current_file(p)->outer_conditionals) {
        td_task *task = &p->td->parser_task;
        td_task_log(task, TD_ERROR, end, "the file ends before an #endif");
        td_task_log(task, TD_NOTE, innermost_conditional(p)->loc, "the region starts here");
        td_task_abort(task);
    }
    if (p->files.count == 1)
        return false;
    p->files.count--;
    resume_file(p, false);
    return true;
}
