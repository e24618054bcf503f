#include "model/value.h"

#include "eval/rewrite.h"
#include "model/bits.h"
#include "model/node.h"

/* What identifies a node that keeps its parts after it. */
typedef struct node_key {
    td_kind kind;
    const td_type *type;
    int64_t detail; /* the bytes of the node's last union, where those are part of its identity */
    const td_value *const *parts;
    size_t count;
} node_key;

static TD_IN_LINE bool has_detail(node_key key)
{
    return key.kind != TD_LIST && key.kind != TD_DAG && key.kind != TD_INSTANCE;
}

static TD_IN_LINE bool matches(const td_value *value, node_key key)
{
    if (value->kind != key.kind || value->count != key.count || value->type != key.type ||
        (has_detail(key) && value->integer != key.detail))
        return false;
    for (size_t i = 0; i < key.count; i++)
        if (value->operands[i] != key.parts[i])
            return false;
    return true;
}

/* A dag's names, which may be absent, are never its anchor. */
static TD_IN_LINE const td_value *find_node(const td_context *td, node_key key, td_probe *probe)
{
    uint64_t state = td_hash_step((uintptr_t)key.type + key.kind, (uint64_t)key.detail);
    const td_value *anchor = key.count ? key.parts[0] : NULL;
    uint32_t newest = 0;
    for (size_t i = 0; i < key.count; i++) {
        const td_value *part = key.parts[i];
        anchor = part->number > newest ? part : anchor;
        newest = part->number > newest ? part->number : newest;
        state = td_hash_address(state, part);
        if (key.kind == TD_DAG)
            state = td_hash_address(state, key.parts[++i]);
    }
    *probe = (td_probe){ .anchor = anchor };
    if (anchor && !anchor->first_user.words)
        return NULL;
    *probe = td_probe_table(&td->values, td_hash_finish(state ^ state >> 32));
    const td_value *value;
    if (anchor && matches(value = td_value_at(td, anchor->first_user), key))
        return value;
    while ((value = td_probe_next(&td->values, probe)) && !matches(value, key))
        continue;
    return value;
}

/* `summary` is what the node itself adds to its parts. */
static TD_IN_LINE td_value *new_node(td_context *td, node_key key, td_summary summary,
                                     td_rewriter *rewrite)
{
    bool has_trailer = key.kind == TD_OPERATION || key.kind == TD_INSTANCE;
    td_value *value =
        td_node_alloc(td, key.count * sizeof(td_value *) + (has_trailer ? sizeof(td_trailer) : 0));
    for (size_t i = 0; i < key.count; i++) {
        td_summarize(&summary, value->operands[i] = key.parts[i]);
        if (key.kind == TD_DAG && (i++, value->operands[i] = key.parts[i]))
            summary.weight += key.parts[i]->weight + 2;
    }
    td_node_init(td, value, key.kind, key.type, summary);
    value->rewrite = rewrite;
    value->integer = key.detail;
    value->count = (uint32_t)key.count;
    if (key.kind == TD_LIST || key.kind == TD_DAG)
        value->items = value->operands;
    return value;
}

static TD_IN_LINE const td_value *intern_node(td_context *td, node_key key, td_summary own,
                                              td_rewriter *rewrite)
{
    td_probe probe;
    const td_value *known = find_node(td, key, &probe);
    return known ? known : td_node_add(td, new_node(td, key, own, rewrite), probe);
}

const td_value *td_intern_int(td_context *td, int64_t integer)
{
    node_key key = { .kind = TD_INT, .type = td->types.integer, .detail = integer };
    const td_value *value = intern_node(td, key, (td_summary){ .weight = 4 }, NULL);
    if ((uint64_t)integer + 1 < TD_SMALL_INTS)
        td->values.small_ints[integer + 1] = value;
    return value;
}

const td_value *td_type_value(const td_type *type)
{
    td_summary own = { .weight = strlen(td_type_text(type)) };
    return intern_node(type->td, (node_key){ .kind = TD_TYPE, .type = type }, own, NULL);
}

/* Most names only ever have one type, so the first variable of each hangs off the name. */
const td_value *td_variable(td_name *name, const td_type *type)
{
    if (name->first_variable && name->first_variable->type == type)
        return name->first_variable;
    node_key key = { .kind = TD_VARIABLE,
                     .type = type,
                     .detail = (td_value){ .name = name }.integer };
    td_summary own = { .depends = name->mark | TD_OPEN, .weight = name->string->count };
    td_rewriter *rewrite = name->template ? td_rewrite_argument : td_rewrite_variable;
    if (name->first_variable)
        return intern_node(type->td, key, own, rewrite);
    return name->first_variable = new_node(type->td, key, own, rewrite);
}

const td_value *td_bit_of(const td_value *source, uint32_t index)
{
    td_context *td = source->type->td;
    node_key key = { TD_BIT_PART, td->types.bit, index, &source, 1 };
    return intern_node(td, key, (td_summary){ .depends = TD_OPEN }, td_rewrite_bit_part);
}

const td_value *td_anonymous_name(const td_value *string)
{
    node_key key = { TD_ANONYMOUS, string->type, 0, &string, 1 };
    td_summary own = { .depends = TD_ON_ANONYMOUS | TD_OPEN };
    return intern_node(string->type->td, key, own, td_rewrite_anonymous_name);
}

const td_value *td_short_list(const td_type *type, const td_value *const *items, size_t count)
{
    node_key key = { TD_LIST, type, 0, items, count };
    return intern_node(type->td, key, (td_summary){ 0 }, td_rewrite_list);
}

const td_value *td_short_dag(td_context *td, const td_value *const *items, size_t count)
{
    node_key key = { TD_DAG, td->types.dag, 0, items, count };
    return intern_node(td, key, (td_summary){ 0 }, td_rewrite_dag);
}

const td_value *td_new_def_value(const td_record *def)
{
    td_context *td = def->layout->td;
    td_summary own = { .weight = def->name->weight };
    td_value *value = td_node_new(td, TD_DEF, td_lineage_type(td, def->lineage), own, 0);
    value->record = (td_record *)def;
    return value->record->value = value;
}

static bool is_unbound_by(const td_name *name, const void *bound)
{
    const td_name *const *names = bound;
    return name != names[0] && name != names[1];
}

/* What a body depends on from outside. Exact, so that "no variables" can be trusted. */
static td_depends free_in_body(td_context *td, const td_operator *op,
                               const td_value *const *operands, size_t count)
{
    const td_name *bound[TD_MAX_BOUND];
    td_bound_names(op, operands, bound);
    const td_value *body = operands[count - 1];
    td_depends depends = body->depends;
    for (size_t i = 0; i < op->bound_count; i++)
        if (!td_mentions(td, body, bound[i]->mark, is_unbound_by, bound))
            depends &= ~bound[i]->mark;
    return depends;
}

static void set_trailer(td_value *value, td_trailer trailer)
{
    *(td_trailer *)(value->operands + value->count) = trailer;
}

const td_value *td_operation(td_context *td, const td_operator *op, const td_type *type,
                             const td_value *const *operands, size_t count, uint32_t origin)
{
    node_key key = { TD_OPERATION, type, (td_value){ .op = op }.integer, operands, count };
    td_probe probe;
    const td_value *known = find_node(td, key, &probe);
    if (known)
        return known;

    td_summary own = { .weight = 8, .depends = op->concrete_with_operands ? 0 : TD_OPEN };
    if (op->waits_for)
        own.depends |= op->waits_for(type, operands);
    td_value *value = new_node(td, key, own, td_rewriter_for(op));
    td_trailer trailer = { .origin = origin };
    if (op->bound_count) {
        trailer.body_depends = free_in_body(td, op, operands, count);
        value->depends = own.depends | trailer.body_depends;
        for (size_t i = 0; i + 1 < count; i++)
            value->depends |= operands[i]->depends;
    }
    set_trailer(value, trailer);
    return td_node_add(td, value, probe);
}

const td_value *td_instance(td_context *td, const td_type *type, const td_value *const *operands,
                            size_t count, uint32_t origin)
{
    node_key key = { TD_INSTANCE, type, 0, operands, count };
    td_probe probe;
    const td_value *known = find_node(td, key, &probe);
    if (known)
        return known;
    td_summary own = { .weight = type->classes.items[0]->name->weight, .depends = TD_OPEN };
    td_value *value = new_node(td, key, own, td_rewrite_instance);
    set_trailer(value, (td_trailer){ .origin = origin });
    return td_node_add(td, value, probe);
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

bool td_mentions(td_context *td, const td_value *value, td_depends reach, td_name_test *test,
                 const void *argument)
{
    if (!value || !(value->depends & reach))
        return false;
    td_spend(td, 1);
    td_check_stack(td);
    if (value->kind == TD_VARIABLE)
        return test(value->name, argument);
    for (size_t i = 0; value->kind == TD_BITS && i < td_bits_run_count(value); i++)
        if (td_mentions(td, td_bits_runs(value)[i].source, reach, test, argument))
            return true;

    td_value_span parts = td_value_parts(value);
    if (value->kind == TD_OPERATION && value->op->bound_count) {
        shadowed_test shadowed = { .test = test, .argument = argument };
        td_bound_names(value->op, parts.items, shadowed.bound);
        if (td_mentions(td, parts.items[--parts.count], reach, test_unless_bound, &shadowed))
            return true;
    }
    for (size_t i = 0; i < parts.count; i++)
        if (td_mentions(td, parts.items[i], reach, test, argument))
            return true;
    return false;
}
