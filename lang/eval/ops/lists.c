/* Operators on lists, with indexing and slicing. !size and !empty also take strings and dags. */
#include "eval/rewrite.h"
#include "model/sequence.h"

#include <inttypes.h>

static const td_value **scratch_items(td_model *m, uint64_t count)
{
    td_check_limit(m, TD_OPTION_MAX_LIST, count);
    td_spend(m, count);
    return TD_ALLOC(&m->scratch, const td_value *, count);
}

/* ---- Measuring ---- */

static const td_value *elaborate_measure(const td_site *site)
{
    const td_value *value = td_operand(site, 0);
    if (!td_has_type(value, TD_TYPE_LIST) && !td_has_type(value, TD_TYPE_STRING) &&
        !td_has_type(value, TD_TYPE_DAG))
        td_fail_operand(site, site->expr->items, "a list, a string or a dag", value);
    return TD_FINISH(site, site->e->model->types.integer, value);
}

/* -1 while it is not known. */
static int64_t size_of(const td_value *value)
{
    if (value->kind == TD_DAG)
        return (int64_t)td_dag_size(value);
    return value->kind == TD_LIST || value->kind == TD_STRING ? (int64_t)value->count : -1;
}

static const td_value *fold_size(const td_call *call)
{
    int64_t size = size_of(call->operands[0]);
    return size < 0 ? NULL : td_int(call->model, size);
}

static const td_value *fold_empty(const td_call *call)
{
    int64_t size = size_of(call->operands[0]);
    return size < 0 ? NULL : td_int(call->model, size == 0);
}

/* ---- Taking apart ---- */

static const td_value *list_with_a_head(const td_site *site)
{
    const td_value *list = td_list_operand(site, 0);
    if (list->kind == TD_LIST && list->count && !list->items[0]->type)
        td_fail_operand(site, site->expr->items, "a list whose first item is set", list);
    return list;
}

static const td_value *elaborate_head(const td_site *site)
{
    const td_value *list = list_with_a_head(site);
    return TD_FINISH(site, list->type->element, list);
}

static const td_value *elaborate_tail(const td_site *site)
{
    const td_value *list = list_with_a_head(site);
    return TD_FINISH(site, list->type, list);
}

static bool is_filled_list(const td_call *call)
{
    const td_value *list = call->operands[0];
    if (list->kind == TD_LIST && !list->count)
        td_fail_call(call, "!%s needs a list that is not empty", call->op->name);
    return list->kind == TD_LIST;
}

static const td_value *fold_head(const td_call *call)
{
    return is_filled_list(call) ? call->operands[0]->items[0] : NULL;
}

static const td_value *fold_tail(const td_call *call)
{
    const td_value *list = call->operands[0];
    return is_filled_list(call) ? td_list(list->type, list->items + 1, list->count - 1) : NULL;
}

static bool is_index_into(const td_value *index, const td_value *list)
{
    return index->kind == TD_INT && index->integer >= 0 && index->integer < list->count;
}

/* An index outside the list is no error yet, since the value may never be needed. */
static inline const td_value *fold_item(const td_call *call)
{
    const td_value *list = call->operands[0], *index = call->operands[1];
    return list->kind == TD_LIST && is_index_into(index, list) ? list->items[index->integer] : NULL;
}

static const td_value *fold_slice(const td_call *call)
{
    const td_value *list = call->operands[0], *indices = call->operands[1];
    if (list->kind != TD_LIST || indices->kind != TD_LIST)
        return NULL;
    const td_value **items = scratch_items(call->model, indices->count);
    size_t count = 0;
    for (; count < indices->count && is_index_into(indices->items[count], list); count++)
        items[count] = list->items[indices->items[count]->integer];
    return count == indices->count ? td_list(list->type, items, count) : NULL;
}

static const char *why_index_is_stuck(const td_value *operation)
{
    td_model *m = operation->type->model;
    const td_value *list = operation->operands[0], *indices = operation->operands[1];
    if (list->kind != TD_LIST)
        return NULL;
    const td_value *index = indices; /* or, for a slice, the first that is outside */
    for (size_t i = 0; indices->kind == TD_LIST && i < indices->count; i++) {
        index = indices->items[i];
        if (!is_index_into(index, list))
            break;
    }
    return td_arena_printf(&m->arena, "index %s is outside a list of %u item%s", td_show(m, index),
                           list->count, list->count == 1 ? "" : "s");
}

static void format_index(td_sink *sink, const td_value *operation)
{
    td_put_value(sink, operation->operands[0]);
    td_put(sink, "[");
    td_put_value(sink, operation->operands[1]);
    td_put(sink, "]");
}

/* ---- Putting together ---- */

/* Each operand is expected to be of the type that those before it have in common. */
static const td_value *elaborate_lists(const td_site *site)
{
    const td_value **operands =
        TD_ALLOC(&site->e->model->scratch, const td_value *, site->expr->count);
    const td_type *type = site->expected;
    size_t count = 0;
    for (const td_expr *operand = site->expr->items; operand; operand = operand->next) {
        const td_value *list = td_typed_operand(site, operand, type);
        operands[count++] = list;
        if (list->type->kind != TD_TYPE_LIST)
            td_fail_operand(site, operand, "a list", list);
        type = type ? td_common_type(type, list->type) : list->type;
    }
    return td_finish_chain(site, type, operands);
}

static bool are_lists(const td_call *call)
{
    return call->operands[0]->kind == TD_LIST && call->operands[1]->kind == TD_LIST;
}

static const td_value *fold_listconcat(const td_call *call)
{
    return are_lists(call) ? td_join_lists(call->operands[0], call->operands[1]) : NULL;
}

static bool contains(const td_value *list, const td_value *item)
{
    td_spend(list->type->model, list->count / 2);
    for (size_t i = 0; i < list->count; i++)
        if (td_known_equal(item, list->items[i]))
            return true;
    return false;
}

static const td_value *fold_listremove(const td_call *call)
{
    if (!are_lists(call))
        return NULL;
    const td_value *list = call->operands[0];
    const td_value **kept = scratch_items(call->model, list->count);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!contains(call->operands[1], list->items[i]))
            kept[count++] = list->items[i];
    return td_list(list->type, kept, count);
}

static const td_value *elaborate_listsplat(const td_site *site)
{
    const td_value *item = td_typed_operand(site, site->expr->items, NULL);
    const td_type *type = td_result_type(site, td_list_type(item->type));
    const td_value *count = td_exact_operand(site, 1, site->e->model->types.integer);
    return TD_FINISH(site, type, item, count);
}

static const td_value *fold_listsplat(const td_call *call)
{
    const td_value *item = call->operands[0], *count = call->operands[1];
    if (!item->type || count->kind != TD_INT)
        return NULL;
    if (count->integer < 0)
        td_fail_call(call, "the count %" PRId64 " is negative in !listsplat", count->integer);
    const td_value **items = scratch_items(call->model, (uint64_t)count->integer);
    for (int64_t i = 0; i < count->integer; i++)
        items[i] = item;
    return td_list(td_list_type(item->type), items, (size_t)count->integer);
}

static const td_type *flattened_type(const td_type *list)
{
    return list->element->kind == TD_TYPE_LIST ? list->element : list;
}

static const td_value *elaborate_listflatten(const td_site *site)
{
    const td_value *list = list_with_a_head(site);
    if (list->kind == TD_LIST && !list->count)
        td_fail_operand(site, site->expr->items, "a list that is not empty", list);
    return TD_FINISH(site, flattened_type(list->type), list);
}

static const td_value *fold_listflatten(const td_call *call)
{
    const td_value *list = call->operands[0];
    if (list->kind != TD_LIST)
        return NULL;
    if (flattened_type(list->type) == list->type)
        return list;
    uint64_t count = 0;
    td_spend(call->model, list->count);
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i]->kind != TD_LIST)
            return NULL;
        count += list->items[i]->count;
    }
    const td_value **items = scratch_items(call->model, count);
    size_t done = 0;
    for (size_t i = 0; i < list->count; i++) {
        const td_value *inner = list->items[i];
        memcpy(items + done, inner->items, inner->count * sizeof *items);
        done += inner->count;
    }
    return td_list(list->type->element, items, count);
}

/* ---- Counting ---- */

/* Every form becomes !range(start, end, step). */
static const td_value *elaborate_range(const td_site *site)
{
    td_model *m = site->e->model;
    const td_type *integer = m->types.integer;
    size_t count = site->expr->count;
    const td_value *first = td_operand(site, 0);
    if (count == 1 && td_has_type(first, TD_TYPE_LIST))
        first =
            TD_FINISH((&(td_site){ site->e, &td_size_operator, site->expr, NULL }), integer, first);
    if (first->type != integer)
        td_fail_operand(site, site->expr->items, count == 1 ? "an int or a list" : "an int", first);
    const td_value *start = count > 1 ? first : td_int(m, 0);
    const td_value *end = count > 1 ? td_exact_operand(site, 1, integer) : first;
    const td_value *step = count > 2 ? td_exact_operand(site, 2, integer) : td_int(m, 1);
    return TD_FINISH(site, td_list_type(integer), start, end, step);
}

static bool are_ints(const td_call *call)
{
    for (size_t i = 0; i < call->count; i++)
        if (call->operands[i]->kind != TD_INT)
            return false;
    return true;
}

static uint64_t distance(int64_t a, int64_t b)
{
    return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

static const td_value *fold_range(const td_call *call)
{
    if (!are_ints(call))
        return NULL;
    int64_t start = call->operands[0]->integer, end = call->operands[1]->integer;
    int64_t step = call->operands[2]->integer;
    if (!step)
        td_fail_call(call, "the step of !range cannot be 0");
    bool is_empty = step > 0 ? start >= end : start <= end;
    return td_int_list(call->model, start, step,
                       is_empty ? 0 : (distance(start, end) - 1) / distance(0, step) + 1);
}

static const td_value *fold_interval(const td_call *call)
{
    if (!are_ints(call))
        return NULL;
    int64_t first = call->operands[0]->integer, last = call->operands[1]->integer;
    td_check_limit(call->model, TD_OPTION_MAX_LIST, distance(first, last));
    return td_int_list(call->model, first, first <= last ? 1 : -1, distance(first, last) + 1);
}

static void format_interval(td_sink *sink, const td_value *operation)
{
    td_put_value(sink, operation->operands[0]);
    td_put(sink, "...");
    td_put_value(sink, operation->operands[1]);
}

TD_REWRITER(rewrite_item, 2, fold_item, NULL)

const td_operator td_item_operator = { .fold = fold_item,
                                       .rewrite = rewrite_item,
                                       .format = format_index,
                                       .why_stuck = why_index_is_stuck };
const td_operator td_slice_operator = { .fold = fold_slice,
                                        .format = format_index,
                                        .why_stuck = why_index_is_stuck };
const td_operator td_interval_operator = { .fold = fold_interval, .format = format_interval };
const td_operator td_size_operator = { "size", 1, 1, elaborate_measure, .fold = fold_size };
const td_operator td_listconcat_operator = { "listconcat", 2, TD_VARIADIC, elaborate_lists,
                                             .fold = fold_listconcat };

const td_operator *const td_list_operators[] = {
    &td_size_operator,
    TD_OPERATOR("empty", 1, 1, elaborate_measure, .fold = fold_empty),
    TD_OPERATOR("head", 1, 1, elaborate_head, .fold = fold_head),
    TD_OPERATOR("tail", 1, 1, elaborate_tail, .fold = fold_tail),
    &td_listconcat_operator,
    TD_OPERATOR("listremove", 2, 2, elaborate_lists, .fold = fold_listremove),
    TD_OPERATOR("listsplat", 2, 2, elaborate_listsplat, .fold = fold_listsplat),
    TD_OPERATOR("listflatten", 1, 1, elaborate_listflatten, .fold = fold_listflatten),
    TD_OPERATOR("range", 1, 3, elaborate_range, .fold = fold_range),
    NULL,
};
