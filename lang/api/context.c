/* Making and freeing a context. */
#include "api/context.h"

#include <stdlib.h>

const char *td_version(void)
{
    return PACKAGE_VERSION;
}

static void populate_syntax(void *syntax)
{
    td_syntax_populate(syntax);
}

static void populate_evaluator(void *evaluator)
{
    td_evaluator_populate(evaluator);
}

td_context *td_new(void)
{
    td_context *td = calloc(1, sizeof *td);
    if (!td)
        return NULL;
    td_budget_init(&td->budget);
    td_syntax_init(&td->syntax, &td->budget);
    td_evaluator_init(&td->evaluator, &td->budget);
    if (td_task_run(&td->syntax.task, populate_syntax, &td->syntax) &&
        td_guard(td_model_in(td), populate_evaluator, &td->evaluator))
        return td;
    td_free(td);
    return NULL;
}

void td_free(td_context *td)
{
    if (!td)
        return;
    td_arena_free(&td->origins.traces);
    td_model_free(td_model_in(td));
    td_syntax_free(&td->syntax);
    free(td);
}
