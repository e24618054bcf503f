#include "model/sequence.h"

#include "model/long_sequence.h"
#include "model/model.h"

const td_value *td_list(const td_type *list_type, const td_value *const *items, size_t count)
{
    if (!count) {
        if (!list_type->empty)
            ((td_type *)list_type)->empty = td_short_list(list_type, items, 0);
        return list_type->empty;
    }
    td_check_limit(list_type->model, TD_OPTION_MAX_LIST, count);
    td_spend(list_type->model, count / 2);
    return count < TD_LONG_ITEMS ? td_short_list(list_type, items, count)
                                 : td_long_items(TD_LIST, list_type, items, count);
}

const td_value *td_int_list(td_model *m, int64_t first, int64_t step, uint64_t count)
{
    td_check_limit(m, TD_OPTION_MAX_LIST, count);
    td_spend(m, count);
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, count);
    for (uint64_t i = 0; i < count; i++)
        items[i] = td_int(m, (int64_t)((uint64_t)first + i * (uint64_t)step));
    const td_value *list = td_list(td_list_type(m->types.integer), items, count);
    td_arena_release(&m->scratch, mark);
    return list;
}

const td_value *td_dag(td_model *m, const td_value *const *items, size_t count)
{
    td_check_limit(m, TD_OPTION_MAX_LIST, count / 2 - 1);
    td_spend(m, count / 2);
    return count < TD_LONG_ITEMS ? td_short_dag(m, items, count)
                                 : td_long_items(TD_DAG, m->types.dag, items, count);
}

/* The result must not be long. */
static const td_value *short_append(const td_value *a, const td_value *const *added, size_t count)
{
    const td_value *items[TD_LONG_ITEMS];
    memcpy(items, a->items, a->count * sizeof *items);
    memcpy(items + a->count, added, count * sizeof *items);
    count += a->count;
    return a->kind == TD_DAG ? td_dag(a->type->model, items, count)
                             : td_list(a->type, items, count);
}

const td_value *td_join_lists(const td_value *a, const td_value *b)
{
    if (!b->count)
        return a;
    if (!a->count && a->type == b->type)
        return b;
    return a->count + b->count < TD_LONG_ITEMS ? short_append(a, b->items, b->count)
                                               : td_long_join(a, b);
}

const td_value *td_join_dags(const td_value *a, const td_value *b)
{
    const td_value *const *added = b->items + TD_DAG_ARGUMENTS;
    size_t count = b->count - TD_DAG_ARGUMENTS;
    if (!count)
        return a;
    return a->count + count < TD_LONG_ITEMS ? short_append(a, added, count)
                                            : td_long_append(a, added, count);
}
