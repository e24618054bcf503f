#include "eval/evaluator.h"

#include "eval/rewrite.h"
#include "model/string.h"

void td_evaluator_init(td_evaluator *evaluator, td_budget *budget)
{
    td_model_init(&evaluator->model, budget);
    evaluator->model.task.narrator = &td_frame_narrator;
    evaluator->model.rewriters = td_rewriters;
    evaluator->warns_of_unused_arguments = true;
}

void td_evaluator_populate(td_evaluator *evaluator)
{
    td_model_populate(&evaluator->model);
    td_operators_init(&evaluator->model);
}

void td_evaluator_end(td_evaluator *evaluator)
{
    td_task_end(&evaluator->model.task);
    td_arena_clear(&evaluator->model.scratch);
    td_forget_losses(&evaluator->losses);
    evaluator->frames = NULL;
    evaluator->recursion = 0;
    evaluator->horizon = NULL;
}

TD_OUT_OF_LINE const td_value *td_intern_symbol(td_model *m, const td_symbol *symbol)
{
    td_evaluator *evaluator = td_evaluator_of(m);
    td_fetch_ahead(symbol, sizeof *symbol + symbol->length); /* new symbols come in order */
    while (evaluator->strings.count <= symbol->number)
        TD_PUSH(&m->arena, evaluator->strings, NULL);
    const td_value *string = td_string(m, symbol->text, symbol->length, TD_PLAIN);
    evaluator->strings.items[symbol->number] = string;
    return string;
}
