#include "model/model.h"

#include "model/string.h"

void td_model_init(td_model *m, td_budget *budget)
{
    td_task_init(&m->task, budget);
    m->arena.supplier = &m->task.supplier;
    m->scratch.supplier = &m->task.supplier;
    m->recycler.arena = &m->arena;
    m->dialect = td_dialect_of(TD_STANDARD_22);
}

void td_model_populate(td_model *m)
{
    td_types_init(m);
    td_values_init(m);
    td_layouts_init(m);
    m->catalog.implicit_name = td_name_of(td_string(m, "NAME", strlen("NAME"), TD_PLAIN));
}

void td_model_free(td_model *m)
{
    td_arena_free(&m->scratch);
    td_arena_free(&m->arena);
}
