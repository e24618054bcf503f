#include "syntax/parser.h"

#include "syntax/grammar.h"

void td_syntax_init(td_syntax *syntax, td_budget *budget)
{
    td_task_init(&syntax->task, budget);
    syntax->arena.supplier = &syntax->task.supplier;
    syntax->sources.library_dir = TDGEN_LIBRARY_DIR;
}

void td_syntax_populate(td_syntax *syntax)
{
    td_table_init(&syntax->symbols.table, &syntax->arena);
    td_add_keywords(syntax);
}

void td_syntax_free(td_syntax *syntax)
{
    td_log_clear(&syntax->task.log);
    td_sources_free(&syntax->sources);
    td_arena_free(&syntax->arena);
}

void td_parse(td_parser *p, td_source *source)
{
    p->syntax->task.place = td_loc_at(source->base);
    td_enter_file(p, source);
    td_yyparse(p);
    td_hand_over(p, NULL);
}

void td_parser_close(td_parser *p)
{
    /* A fatal error has left these behind, and they came before it. */
    td_log earlier = { 0 };
    for (const td_complaint *left = p->complaints; left; left = left->next)
        td_log_add(&earlier, left->kind, left->loc, "%s", left->text);
    td_log_move(&earlier, &p->syntax->task.log);
    p->syntax->task.log = earlier;
}

void td_hand_over(td_parser *p, td_statement *statement)
{
    td_task *task = &p->syntax->task;
    if (statement)
        task->place = statement->loc;
    td_task_check_cancelled(task);
    td_parsed *parsed = TD_NEW(p->receiver->arena, td_parsed, statement, p->complaints, NULL);
    p->complaints = NULL;
    p->last_complaint = NULL;
    if (!p->receiver->receive(p->receiver, parsed))
        td_task_skip(task);
}

void td_complain(td_parser *p, td_message_kind kind, td_loc loc, const char *format, ...)
{
    if (p->is_skipping)
        return;
    va_list args;
    va_start(args, format);
    const char *text = td_arena_vprintf(p->receiver->arena, format, args);
    va_end(args);

    td_complaint *complaint = TD_NEW(p->receiver->arena, td_complaint, kind, loc, text, NULL);
    if (p->last_complaint)
        p->last_complaint->next = complaint;
    else
        p->complaints = complaint;
    p->last_complaint = complaint;
}
