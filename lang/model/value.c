#include "model/value.h"

#include "model/bits.h"
#include "model/model.h"
#include "model/operator.h"

/* What identifies a node that keeps its parts after it. */
typedef struct node_key {
    td_kind kind;
    const td_type *type;
    const td_value *const *parts; /* in a dag, every second one is a name, or NULL */
    size_t count;
    int64_t integer;       /* of an int, or of a bit part */
    td_name *name;         /* of a variable */
    const td_operator *op; /* of an operation */
} node_key;

static TD_IN_LINE bool has_integer(node_key key)
{
    return key.kind == TD_INT || key.kind == TD_BIT_PART;
}

static TD_IN_LINE bool matches(const td_value *value, node_key key)
{
    if (value->kind != key.kind || value->count != key.count || value->type != key.type)
        return false;
    if (has_integer(key) && value->integer != key.integer)
        return false;
    if (key.kind == TD_VARIABLE && value->name != key.name)
        return false;
    if (key.kind == TD_OPERATION && value->op != key.op)
        return false;
    for (size_t i = 0; i < key.count; i++)
        if (value->operands[i] != key.parts[i])
            return false;
    return true;
}

static TD_IN_LINE uint32_t hash_of(node_key key)
{
    uint64_t detail = (uint64_t)key.integer + (uintptr_t)key.name + (uintptr_t)key.op;
    uint64_t state = td_hash_step((uintptr_t)key.type + key.kind, detail);
    for (size_t i = 0; i < key.count; i++)
        state = td_hash_address(state, key.parts[i]);
    return td_hash_finish(state ^ state >> 32);
}

/* The newest part, not counting a dag's names. NULL if there is none. */
static TD_IN_LINE const td_value *anchor_of(node_key key)
{
    size_t step = key.kind == TD_DAG ? 2 : 1;
    const td_value *anchor = key.count ? key.parts[0] : NULL;
    for (size_t i = step; i < key.count; i += step)
        anchor = td_newer(anchor, key.parts[i]);
    return anchor;
}

static TD_IN_LINE const td_value *find_node(const td_model *m, node_key key, td_probe *probe)
{
    const td_value *anchor = anchor_of(key);
    if (anchor) {
        *probe = (td_probe){ .anchor = anchor };
        const td_value *first = td_value_numbered(&m->values, anchor->first_user);
        if (!first || matches(first, key))
            return first;
    }
    *probe = td_probe_table(&m->values, hash_of(key));
    for (const td_value *value; (value = td_probe_next(&m->values, probe));)
        if (matches(value, key))
            return value;
    return NULL;
}

/* `summary` is what the node itself adds to its parts. */
static TD_IN_LINE td_value *new_node(td_model *m, node_key key, td_summary summary)
{
    for (size_t i = 0; i < key.count; i++) {
        bool is_dag_name = key.kind == TD_DAG && i % 2 == 1;
        if (!is_dag_name)
            td_summarize(&summary, key.parts[i]);
        else if (key.parts[i])
            summary.weight += key.parts[i]->weight + 2;
    }
    bool has_trailer = key.kind == TD_OPERATION || key.kind == TD_INSTANCE;
    size_t extra = key.count * sizeof(td_value *) + (has_trailer ? sizeof(td_trailer) : 0);
    td_value *value = td_node_new(m, key.kind, key.type, summary, extra);
    value->rewrite = key.op && key.op->rewrite ? key.op->rewrite : m->rewriters[key.kind];
    value->count = (uint32_t)key.count;
    for (size_t i = 0; i < key.count; i++)
        value->operands[i] = key.parts[i];

    if (has_integer(key))
        value->integer = key.integer;
    else if (key.kind == TD_VARIABLE)
        value->name = key.name;
    else if (key.kind == TD_OPERATION)
        value->op = key.op;
    else if (key.kind == TD_INSTANCE)
        value->record = NULL;
    else
        value->items = value->operands;
    return value;
}

static TD_IN_LINE const td_value *intern_node(td_model *m, node_key key, td_summary own)
{
    td_probe probe;
    const td_value *known = find_node(m, key, &probe);
    return known ? known : td_node_add(m, new_node(m, key, own), probe);
}

const td_value *td_intern_int(td_model *m, int64_t integer)
{
    node_key key = { .kind = TD_INT, .type = m->types.integer, .integer = integer };
    const td_value *value = intern_node(m, key, (td_summary){ .weight = 4 });
    if ((uint64_t)integer + 1 < TD_SMALL_INTS)
        m->values.small_ints[integer + 1] = value;
    return value;
}

const td_value *td_type_value(const td_type *type)
{
    td_summary own = { .weight = strlen(td_type_text(type)) };
    return intern_node(type->model, (node_key){ .kind = TD_TYPE, .type = type }, own);
}

const td_value *td_variable(td_name *name, const td_type *type)
{
    if (name->variable && name->variable->type == type)
        return name->variable;
    node_key key = { .kind = TD_VARIABLE, .type = type, .name = name };
    td_summary own = { .depends = name->mark | TD_OPEN, .weight = name->string->count };
    name->variable = intern_node(type->model, key, own);
    return name->variable;
}

const td_value *td_bit_of(const td_value *source, uint32_t index)
{
    td_model *m = source->type->model;
    node_key key = { TD_BIT_PART, m->types.bit, &source, 1, .integer = index };
    return intern_node(m, key, (td_summary){ .depends = TD_OPEN });
}

const td_value *td_anonymous_name(const td_value *string)
{
    node_key key = { TD_ANONYMOUS, string->type, .parts = &string, .count = 1 };
    td_summary own = { .depends = TD_ON_ANONYMOUS | TD_OPEN };
    return intern_node(string->type->model, key, own);
}

const td_value *td_short_list(const td_type *type, const td_value *const *items, size_t count)
{
    node_key key = { TD_LIST, type, .parts = items, .count = count };
    return intern_node(type->model, key, (td_summary){ 0 });
}

const td_value *td_short_dag(td_model *m, const td_value *const *items, size_t count)
{
    node_key key = { TD_DAG, m->types.dag, .parts = items, .count = count };
    return intern_node(m, key, (td_summary){ 0 });
}

const td_value *td_new_def_value(const td_record *def)
{
    td_model *m = def->layout->model;
    td_summary own = { .weight = def->name->weight };
    td_value *value = td_node_new(m, TD_DEF, td_lineage_type(m, def->lineage), own, 0);
    value->record = (td_record *)def;
    value->record->value = value;
    return value;
}

void td_bound_names(const td_operator *op, const td_value *const *operands,
                    const td_name *names[TD_MAX_BOUND])
{
    for (size_t i = 0; i < TD_MAX_BOUND; i++)
        names[i] = i < op->bound_count ? operands[op->first_bound + i]->as_name : NULL;
}

static bool is_unbound_by(const td_name *name, const void *bound)
{
    const td_name *const *names = bound;
    return name != names[0] && name != names[1];
}

/* What a body depends on from outside. Exact, so that "no variables" can be trusted. */
static td_depends free_in_body(td_model *m, const td_operator *op, const td_value *const *operands,
                               size_t count)
{
    const td_name *bound[TD_MAX_BOUND];
    td_bound_names(op, operands, bound);
    const td_value *body = operands[count - 1];
    td_depends depends = body->depends;
    for (size_t i = 0; i < op->bound_count; i++)
        if (!td_mentions(m, body, bound[i]->mark, is_unbound_by, bound))
            depends &= ~bound[i]->mark;
    return depends;
}

static void set_trailer(td_value *value, td_trailer trailer)
{
    *(td_trailer *)(value->operands + value->count) = trailer;
}

const td_value *td_operation(td_model *m, const td_operator *op, const td_type *type,
                             const td_value *const *operands, size_t count, uint32_t origin)
{
    node_key key = { TD_OPERATION, type, operands, count, .op = op };
    td_probe probe;
    const td_value *known = find_node(m, key, &probe);
    if (known)
        return known;

    td_summary own = { .weight = 8, .depends = op->concrete_with_operands ? 0 : TD_OPEN };
    if (op->waits_for)
        own.depends |= op->waits_for(type, operands);
    td_value *value = new_node(m, key, own);
    td_trailer trailer = { .origin = origin };
    if (op->bound_count) {
        trailer.body_depends = free_in_body(m, op, operands, count);
        value->depends = own.depends | trailer.body_depends;
        for (size_t i = 0; i + 1 < count; i++)
            value->depends |= operands[i]->depends;
    }
    set_trailer(value, trailer);
    return td_node_add(m, value, probe);
}

const td_value *td_instance(td_model *m, const td_type *type, const td_value *const *operands,
                            size_t count, uint32_t origin)
{
    node_key key = { TD_INSTANCE, type, .parts = operands, .count = count };
    td_probe probe;
    const td_value *known = find_node(m, key, &probe);
    if (known)
        return known;
    td_summary own = { .weight = type->classes.items[0]->name->weight, .depends = TD_OPEN };
    td_value *value = new_node(m, key, own);
    set_trailer(value, (td_trailer){ .origin = origin });
    return td_node_add(m, value, probe);
}

/* A test that passes over the names that one operation binds. */
typedef struct shadowed_test {
    const td_name *bound[TD_MAX_BOUND];
    td_name_test *test;
    const void *argument;
} shadowed_test;

static bool test_unless_bound(const td_name *name, const void *argument)
{
    const shadowed_test *shadowed = argument;
    return is_unbound_by(name, shadowed->bound) && shadowed->test(name, shadowed->argument);
}

bool td_mentions(td_model *m, const td_value *value, td_depends reach, td_name_test *test,
                 const void *argument)
{
    if (!value || !(value->depends & reach))
        return false;
    td_spend(m, 1);
    td_check_stack(m);
    if (value->kind == TD_VARIABLE)
        return test(value->name, argument);
    for (size_t i = 0; value->kind == TD_BITS && i < td_bits_run_count(value); i++)
        if (td_mentions(m, td_bits_runs(value)[i].source, reach, test, argument))
            return true;

    td_value_span parts = td_value_parts(value);
    if (value->kind == TD_OPERATION && value->op->bound_count) {
        shadowed_test shadowed = { .test = test, .argument = argument };
        td_bound_names(value->op, parts.items, shadowed.bound);
        parts.count--; /* the body is the last */
        if (td_mentions(m, parts.items[parts.count], reach, test_unless_bound, &shadowed))
            return true;
    }
    for (size_t i = 0; i < parts.count; i++)
        if (td_mentions(m, parts.items[i], reach, test, argument))
            return true;
    return false;
}
