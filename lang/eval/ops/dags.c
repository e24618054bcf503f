/* Operators on dags. */
#include "eval/evaluator.h"
#include "eval/ops/operator.h"
#include "model/sequence.h"

#include <inttypes.h>

static const td_value *name_or_unset(td_model *m, const td_value *name)
{
    return name ? name : td_unset(m);
}

/* The dag with another value and name at one place. */
static const td_value *with_node(td_model *m, const td_value *dag, size_t place,
                                 const td_value *value, const td_value *name)
{
    if (dag->items[place] == value && dag->items[place + 1] == name)
        return dag;
    const td_value **items = td_arena_copy(&m->scratch, dag->items, dag->count * sizeof *items);
    items[place] = value;
    items[place + 1] = name;
    return td_dag(m, items, dag->count);
}

/* ---- Building ---- */

static const td_value *elaborate_con(const td_site *site)
{
    return td_elaborate_chain(site, site->e->model->types.dag);
}

static bool has_plain_operator(const td_value *value)
{
    return value->kind == TD_DAG && (value->items[TD_DAG_OPERATOR]->kind == TD_DEF ||
                                     value->items[TD_DAG_OPERATOR]->kind == TD_UNSET);
}

/* The operator and its name each come from the first dag that has one. */
static const td_value *fold_con(const td_call *call)
{
    const td_value *a = call->operands[0], *b = call->operands[1];
    if (!has_plain_operator(a) || !has_plain_operator(b))
        return NULL;
    const td_value *op = a->items[TD_DAG_OPERATOR], *other = b->items[TD_DAG_OPERATOR];
    if (op->kind == TD_DEF && other->kind == TD_DEF && op != other)
        td_fail_call(call, "!con needs dags with the same operator, but has %s and %s",
                     td_show(call->model, a), td_show(call->model, b));
    const td_value *name = (a->items[TD_DAG_OPERATOR_NAME] ? a : b)->items[TD_DAG_OPERATOR_NAME];
    return td_join_dags(
        with_node(call->model, a, TD_DAG_OPERATOR, op->kind == TD_DEF ? op : other, name), b);
}

static const td_value *elaborate_dag(const td_site *site)
{
    td_model *m = site->e->model;
    const td_value *op = td_operand(site, 0);
    const td_value *arguments = td_operand(site, 1);
    if (arguments->type && arguments->type->kind != TD_TYPE_LIST)
        td_fail_operand(site, td_operand_expr(site, 1), "a list or '?'", arguments);
    const td_value *names = td_exact_or_unset_operand(site, 2, td_list_type(m->types.string));
    if (!arguments->type && !names->type)
        td_fail(m, site->expr->loc, "!dag needs a list of arguments or of names, but both are '?'");
    return TD_FINISH(site, m->types.dag, op, arguments, names);
}

/* Lists of one length, though either may be unset. */
static bool are_matched(const td_value *arguments, const td_value *names)
{
    if (arguments->kind == TD_LIST && names->kind == TD_LIST)
        return arguments->count == names->count;
    return (arguments->kind == TD_LIST && names->kind == TD_UNSET) ||
           (arguments->kind == TD_UNSET && names->kind == TD_LIST);
}

static const td_value *fold_dag(const td_call *call)
{
    td_model *m = call->model;
    const td_value *arguments = call->operands[1], *names = call->operands[2];
    if (!are_matched(arguments, names))
        return NULL;
    size_t count = arguments->kind == TD_LIST ? arguments->count : names->count, done = 0;
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, td_dag_place(count));
    items[TD_DAG_OPERATOR] = call->operands[0];
    items[TD_DAG_OPERATOR_NAME] = NULL;
    for (; done < count; done++) {
        const td_value *name = names->kind == TD_LIST ? names->items[done] : names;
        if (name->kind != TD_STRING && name->kind != TD_UNSET)
            break;
        items[td_dag_place(done)] = arguments->kind == TD_LIST ? arguments->items[done] : arguments;
        items[td_dag_place(done) + 1] = name->kind == TD_STRING ? name : NULL;
    }
    return done == count ? td_dag(m, items, td_dag_place(count)) : NULL;
}

static const char *why_dag_is_stuck(const td_value *operation)
{
    const td_value *arguments = operation->operands[1], *names = operation->operands[2];
    if (arguments->kind != TD_LIST || names->kind != TD_LIST)
        return NULL;
    return td_arena_printf(&operation->type->model->arena, "!dag has %u arguments but %u names",
                           arguments->count, names->count);
}

/* ---- The operator ---- */

static const td_value *elaborate_getdagop(const td_site *site)
{
    const td_type *type = td_type_operand(site);
    if (type && type->kind != TD_TYPE_RECORD)
        td_fail(site->e->model, site->expr->type->loc, "the type of !getdagop must be a class");
    const td_value *dag = td_operand(site, 0);
    return TD_FINISH(site, type ? type : site->e->model->types.any_record, dag);
}

static const td_value *fold_getdagop(const td_call *call)
{
    if (call->operands[0]->kind != TD_DAG)
        return NULL;
    const td_value *op = call->operands[0]->items[TD_DAG_OPERATOR];
    if (!op->type || !td_type_is_a(op->type, call->type))
        td_fail_call(call, "!getdagop expected %s, but the operator is %s",
                     call->type->classes.count ? td_type_text(call->type) : "a record",
                     td_describe(call->model, op));
    return op;
}

static const td_value *elaborate_setdagop(const td_site *site)
{
    td_model *m = site->e->model;
    return td_elaborate_pair(site, m->types.dag, m->types.any_record, m->types.dag);
}

static const td_value *fold_setdagop(const td_call *call)
{
    const td_value *dag = call->operands[0], *op = call->operands[1];
    if (dag->kind != TD_DAG || op->kind != TD_DEF)
        return NULL;
    return with_node(call->model, dag, TD_DAG_OPERATOR, op, NULL);
}

static const td_value *fold_getdagopname(const td_call *call)
{
    const td_value *dag = call->operands[0];
    return dag->kind == TD_DAG ? name_or_unset(call->model, dag->items[TD_DAG_OPERATOR_NAME])
                               : NULL;
}

static const td_value *elaborate_setdagopname(const td_site *site)
{
    td_model *m = site->e->model;
    return td_elaborate_pair(site, m->types.dag, m->types.string, m->types.dag);
}

static const td_value *fold_setdagopname(const td_call *call)
{
    const td_value *dag = call->operands[0], *name = call->operands[1];
    if (dag->kind != TD_DAG || name->kind != TD_STRING)
        return NULL;
    return with_node(call->model, dag, TD_DAG_OPERATOR, dag->items[TD_DAG_OPERATOR], name);
}

/* ---- The arguments ---- */

/* The place of the argument that the second operand picks, by index or name; 0 while unknown. */
static size_t keyed_place(const td_call *call)
{
    const td_value *dag = call->operands[0], *key = call->operands[1];
    if (dag->kind != TD_DAG || (key->kind != TD_INT && key->kind != TD_STRING))
        return 0;
    size_t size = td_dag_size(dag);
    if (key->kind == TD_INT) {
        if ((uint64_t)key->integer >= size)
            td_fail_call(call, "index %" PRId64 " is outside a dag of %zu argument%s in !%s",
                         key->integer, size, size == 1 ? "" : "s", call->op->name);
        return td_dag_place((size_t)key->integer);
    }
    td_spend(call->model, size);
    for (size_t place = TD_DAG_ARGUMENTS; place < dag->count; place += 2)
        if (dag->items[place + 1] && td_known_equal(dag->items[place + 1], key))
            return place;
    td_fail_call(call, "%s has no argument named $%s in !%s", td_show(call->model, dag),
                 td_quote(call->model, key), call->op->name);
}

static const td_value *elaborate_getdagarg(const td_site *site)
{
    const td_types *types = &site->e->model->types;
    const td_type *type = td_result_type(site, td_type_operand(site));
    const td_value *dag = td_typed_operand(site, site->expr->items, types->dag);
    const td_value *key = td_typed_operand(site, site->expr->items->next, NULL);
    if (key->type != types->string && !td_type_converts(key->type, types->integer))
        td_fail_operand(site, site->expr->items->next, "an index or a name", key);
    return TD_FINISH(site, type, dag, key);
}

static const td_value *fold_getdagarg(const td_call *call)
{
    size_t place = keyed_place(call);
    if (!place)
        return NULL;
    const td_value *argument = call->operands[0]->items[place];
    return argument->type && !td_type_converts(argument->type, call->type) ? td_unset(call->model)
                                                                           : argument;
}

static const td_value *elaborate_getdagname(const td_site *site)
{
    td_model *m = site->e->model;
    return td_elaborate_pair(site, m->types.dag, m->types.integer, m->types.string);
}

static const td_value *fold_getdagname(const td_call *call)
{
    size_t place = keyed_place(call);
    return place ? name_or_unset(call->model, call->operands[0]->items[place + 1]) : NULL;
}

static const td_value *key_operand(const td_site *site)
{
    const td_value *key = td_operand(site, 1);
    if (!td_has_type(key, TD_TYPE_INT) && !td_has_type(key, TD_TYPE_STRING))
        td_fail_operand(site, td_operand_expr(site, 1), "an index or a name", key);
    return key;
}

static const td_value *elaborate_setdagarg(const td_site *site)
{
    const td_value *dag = td_operand(site, 0);
    const td_value *key = key_operand(site);
    const td_value *argument = td_operand(site, 2);
    return TD_FINISH(site, site->e->model->types.dag, dag, key, argument);
}

static const td_value *fold_setdagarg(const td_call *call)
{
    const td_value *dag = call->operands[0];
    size_t place = keyed_place(call);
    return place ? with_node(call->model, dag, place, call->operands[2], dag->items[place + 1])
                 : NULL;
}

static const td_value *elaborate_setdagname(const td_site *site)
{
    const td_value *dag = td_operand(site, 0);
    const td_value *key = key_operand(site);
    const td_value *name = td_exact_or_unset_operand(site, 2, site->e->model->types.string);
    return TD_FINISH(site, site->e->model->types.dag, dag, key, name);
}

/* It does not wait for the name: one that is unresolved counts as unset. */
static const td_value *fold_setdagname(const td_call *call)
{
    const td_value *dag = call->operands[0], *name = call->operands[2];
    size_t place = keyed_place(call);
    if (!place)
        return NULL;
    return with_node(call->model, dag, place, dag->items[place],
                     name->kind == TD_STRING ? name : NULL);
}

const td_operator td_con_operator = { "con", 2, TD_VARIADIC, elaborate_con, .fold = fold_con };

const td_operator *const td_dag_operators[] = {
    &td_con_operator,
    TD_OPERATOR("dag", 3, 3, elaborate_dag, .fold = fold_dag, .why_stuck = why_dag_is_stuck),
    TD_OPERATOR("getdagop", 1, 1, elaborate_getdagop, .fold = fold_getdagop,
                .type_argument = TD_TYPE_OPTIONAL, .leads_dag = true),
    TD_OPERATOR("setdagop", 2, 2, elaborate_setdagop, .fold = fold_setdagop),
    TD_OPERATOR("getdagopname", 1, 1, td_elaborate_to_string, .fold = fold_getdagopname),
    TD_OPERATOR("setdagopname", 2, 2, elaborate_setdagopname, .fold = fold_setdagopname),
    TD_OPERATOR("getdagarg", 2, 2, elaborate_getdagarg, .fold = fold_getdagarg,
                .type_argument = TD_TYPE_REQUIRED),
    TD_OPERATOR("getdagname", 2, 2, elaborate_getdagname, .fold = fold_getdagname),
    TD_OPERATOR("setdagarg", 3, 3, elaborate_setdagarg, .fold = fold_setdagarg),
    TD_OPERATOR("setdagname", 3, 3, elaborate_setdagname, .fold = fold_setdagname),
    NULL,
};
