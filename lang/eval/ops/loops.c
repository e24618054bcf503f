/* The operators that bind variables and run an expression over a list. */
#include "eval/cast.h"
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/ops/operator.h"
#include "eval/resolve.h"
#include "model/sequence.h"

#include <stdlib.h>

/* ---- Elaborating ---- */

static td_name *bound_name(const td_site *site, size_t index)
{
    td_elaborator *e = site->e;
    const td_expr *expr = td_operand_expr(site, index);
    if (expr->kind != TD_EXPR_NAME)
        td_fail(e->model, expr->loc, "!%s expected a variable's name here", site->op->name);
    td_name *name = td_symbol_name(e->model, expr->symbol);
    bool is_field = e->record && td_layout_find(e->record->layout, name) != TD_NO_SLOT;
    if (is_field || (name->local && name->local->is_operator_variable))
        td_fail(e->model, expr->loc, "'%s' is already %s", td_name_text(name),
                is_field ? "a field of this record" : "the variable of an enclosing operator");
    return name;
}

/* Elaborates the last operand, with the operator's variables in scope. LLVM makes those fields of
 * the record, in a new scope. So in there, the record's fields and arguments hide its defvars. */
static const td_value *elaborate_body(const td_site *site, const td_value *const *variables,
                                      const td_type *expected)
{
    td_elaborator *e = site->e;
    td_record *outer = e->record;
    td_record *record = outer ? outer : &e->stand_in;
    e->record = record;
    td_scope scope;
    td_enter_scope(e, &scope, record,
                   record->kind == TD_RECORD_CLASS ? &record->class->template : NULL);
    for (size_t i = site->op->bound_count; i-- > 0;)
        td_add_local(e, variables[i]->name, variables[i])->is_operator_variable = true;
    const td_value *body = td_elaborate(e, td_operand_expr(site, site->expr->count - 1), expected);
    td_leave_scope(e);
    e->record = outer;
    return body;
}

static void require_expected_kind(const td_site *site, td_type_kind kind)
{
    if (site->expected && site->expected->kind != kind)
        td_fail_expected(site->e, site->expr->loc, "expected %s, but this !%s gives a %s",
                         td_type_text(site->expected), site->op->name,
                         kind == TD_TYPE_DAG ? "dag" : "list");
}

static const td_value *elaborate_foreach(const td_site *site)
{
    td_name *name = bound_name(site, 0);
    const td_value *sequence = td_operand(site, 1);
    bool is_dag = td_has_type(sequence, TD_TYPE_DAG);
    if (!is_dag && !td_has_type(sequence, TD_TYPE_LIST))
        td_fail_operand(site, td_operand_expr(site, 1), "a list or a dag", sequence);
    require_expected_kind(site, sequence->type->kind);

    const td_value *variable = td_variable(name, is_dag ? sequence->type : sequence->type->element);
    const td_value *body =
        elaborate_body(site, &variable, site->expected ? site->expected->element : NULL);
    if (!is_dag && !body->type)
        td_fail_operand(site, td_operand_expr(site, 2), "a value with a type", body);
    return TD_FINISH(site, is_dag ? sequence->type : td_list_type(body->type), name->string,
                     sequence, body);
}

/* For the operators that give items of the list itself. */
static const td_value *elaborate_selection(const td_site *site, const td_type *body_type)
{
    td_name *name = bound_name(site, 0);
    const td_value *list = td_list_operand(site, 1);
    require_expected_kind(site, TD_TYPE_LIST);
    const td_value *variable = td_variable(name, list->type->element);
    const td_value *body = elaborate_body(site, &variable, body_type);
    return TD_FINISH(site, list->type, name->string, list, body);
}

static const td_value *elaborate_filter(const td_site *site)
{
    return elaborate_selection(site, site->expected ? site->e->model->types.integer : NULL);
}

static const td_value *elaborate_sort(const td_site *site)
{
    return elaborate_selection(site, NULL);
}

static const td_value *elaborate_foldl(const td_site *site)
{
    const td_value *start = td_typed_operand(site, site->expr->items, NULL);
    const td_value *list = td_list_operand(site, 1);
    td_name *total = bound_name(site, 2);
    td_name *item = bound_name(site, 3);
    const td_value *variables[] = { td_variable(total, start->type),
                                    td_variable(item, list->type->element) };
    const td_value *body = elaborate_body(site, variables, NULL);
    if (body->type != start->type)
        td_fail_operand(site, td_operand_expr(site, 4),
                        td_arena_printf(&site->e->model->arena, "%s, like its start,",
                                        td_type_text(start->type)),
                        body);
    return TD_FINISH(site, start->type, start, list, total->string, item->string, body);
}

/* ---- Folding ---- */

TD_OUT_OF_LINE static const td_value *run_round(const td_call *call, const td_value *item,
                                                td_round *round)
{
    td_model *m = call->model;
    const td_value *variable = call->operands[0], *body = call->operands[2];
    uint32_t unrepeatables = td_evaluator_of(m)->unrepeatables;
    td_binding binding = { .value = item, .name = variable->as_name };
    td_resolver r;
    td_start_substitution(&r, m, call->record);
    td_bind_iterator(&r, &binding);
    const td_value *result = td_resolve(&r, body);
    if (td_evaluator_of(m)->unrepeatables == unrepeatables)
        *round = (td_round){ variable->number, body->number, item->number,
                             m->catalog.lineages.epoch, result };
    return result;
}

/* The body, with the operator's one variable bound to `item`. The same few bodies meet the same few
 * items in record after record, so recent results are kept. */
static inline const td_value *body_for(const td_call *call, const td_value *item)
{
    td_model *m = call->model;
    uint32_t variable = call->operands[0]->number, body = call->operands[2]->number;
    td_round *round = &td_evaluator_of(m)->rounds[(body * 31 + item->number) % TD_KEPT_ROUNDS];
    td_spend(m, 1);
    bool is_known = round->body == body && round->item == item->number &&
                    round->variable == variable && round->epoch == m->catalog.lineages.epoch;
    return is_known ? round->result : run_round(call, item, round);
}

/* In scratch memory. */
static const td_value **bodies_for(const td_call *call, const td_value *list)
{
    const td_value **results = TD_ALLOC(&call->model->scratch, const td_value *, list->count);
    for (size_t i = 0; i < list->count; i++)
        results[i] = body_for(call, list->items[i]);
    return results;
}

/* The operator is mapped like an argument, and an argument that is a dag is mapped inside. */
static const td_value *map_dag(const td_call *call, const td_value *dag)
{
    td_check_stack(call->model);
    const td_value **items =
        td_arena_copy(&call->model->scratch, dag->items, dag->count * sizeof *items);
    for (size_t i = 0; i < dag->count; i += 2)
        items[i] =
            i && items[i]->kind == TD_DAG ? map_dag(call, items[i]) : body_for(call, items[i]);
    return td_dag(call->model, items, dag->count);
}

static const td_value *fold_foreach(const td_call *call)
{
    const td_value *sequence = call->operands[1];
    if (sequence->kind == TD_DAG)
        return map_dag(call, sequence);
    if (sequence->kind != TD_LIST || call->type->kind != TD_TYPE_LIST)
        return NULL;
    return td_list(call->type, bodies_for(call, sequence), sequence->count);
}

/* A long list of defs is mostly filtered by their fields, which lie far apart in memory. */
static TD_IN_LINE void fetch_defs(const td_value *list, size_t index)
{
    enum { STEP = 3 };
    if (index + 3 * STEP >= list->count || list->items[index]->kind != TD_DEF)
        return;
    const td_value *const *items = list->items + index;
    __builtin_prefetch(&items[3 * STEP]->record);
    if (items[2 * STEP]->kind == TD_DEF)
        __builtin_prefetch(&items[2 * STEP]->record->slots);
    if (items[STEP]->kind == TD_DEF)
        td_fetch_slots(items[STEP]->record);
}

static const td_value *fold_filter(const td_call *call)
{
    const td_value *list = call->operands[1];
    if (list->kind != TD_LIST)
        return NULL;
    const td_value **kept = TD_ALLOC(&call->model->scratch, const td_value *, list->count);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        int64_t keeps;
        fetch_defs(list, i);
        if (!td_as_int(body_for(call, list->items[i]), &keeps))
            return NULL;
        if (keeps)
            kept[count++] = list->items[i];
    }
    return td_list(call->type, kept, count);
}

typedef struct keyed_item {
    const td_value *key, *item;
    size_t position;
} keyed_item;

static int compare_keyed(const void *a, const void *b)
{
    const keyed_item *x = a, *y = b;
    int order = td_compare_keys(x->key, y->key);
    if (order)
        return order;
    return x->position < y->position ? -1 : 1;
}

static const td_value *fold_sort(const td_call *call)
{
    const td_value *list = call->operands[1];
    if (list->kind != TD_LIST)
        return NULL;
    const td_value **results = bodies_for(call, list);
    keyed_item *keyed = TD_ALLOC(&call->model->scratch, keyed_item, list->count);
    for (size_t i = 0; i < list->count; i++) {
        int64_t integer;
        if (results[0]->kind == TD_STRING ? results[i]->kind != TD_STRING
                                          : !td_as_int(results[i], &integer))
            return NULL;
        td_spend(call->model, 8 + results[i]->weight / 8);
        keyed[i] = (keyed_item){ results[i], list->items[i], i };
    }
    qsort(keyed, list->count, sizeof *keyed, compare_keyed);
    for (size_t i = 0; i < list->count; i++)
        results[i] = keyed[i].item;
    return td_list(call->type, results, list->count);
}

static const td_value *fold_foldl(const td_call *call)
{
    const td_value *total = call->operands[0], *list = call->operands[1];
    if (list->kind != TD_LIST)
        return NULL;
    for (size_t i = 0; i < list->count; i++) {
        td_binding bindings[] = { { .value = total, .name = call->operands[2]->as_name },
                                  { .value = list->items[i], .name = call->operands[3]->as_name } };
        td_resolver r;
        td_start_substitution(&r, call->model, call->record);
        td_bind_iterator(&r, &bindings[0]);
        td_bind_iterator(&r, &bindings[1]);
        total = td_resolve(&r, call->operands[4]);
    }
    return total;
}

static const char *why_body_is_stuck(const td_value *operation)
{
    td_model *m = operation->type->model;
    if (operation->operands[1]->kind != TD_LIST)
        return NULL;
    return td_arena_printf(&m->arena, "in !%s, '%s' does not give a usable value for every item",
                           operation->op->name, td_show(m, operation->operands[2]));
}

const td_operator *const td_loop_operators[] = {
    TD_OPERATOR("foreach", 3, 3, elaborate_foreach, .fold = fold_foreach, .bound_count = 1),
    TD_OPERATOR("filter", 3, 3, elaborate_filter, .fold = fold_filter, .bound_count = 1,
                .why_stuck = why_body_is_stuck),
    TD_OPERATOR("sort", 3, 3, elaborate_sort, .fold = fold_sort, .bound_count = 1,
                .why_stuck = why_body_is_stuck),
    TD_OPERATOR("foldl", 5, 5, elaborate_foldl, .fold = fold_foldl, .first_bound = 2,
                .bound_count = 2, .always_indexed = true, .is_no_default = true),
    NULL,
};
