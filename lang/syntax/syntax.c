#include "syntax/syntax.h"

#include "syntax/parser.h"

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
