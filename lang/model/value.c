#include "model/value.h"

#include "context.h"
#include "model/bits.h"
#include "ops/operator.h"

/* What identifies a node that keeps its operands after it. */
typedef struct node_key {
    td_kind kind;
    const td_type *type;
    int64_t detail; /* the bytes of the node's first union */
    const td_value *const *operands;
    size_t count;
} node_key;

static inline td_probe probe_for(const td_context *td, const node_key *key)
{
    uint64_t state = td_hash_step((uintptr_t)key->type + key->kind, (uint64_t)key->detail << 8);
    state += (uint64_t)key->detail;
    const td_value *anchor = NULL;
    for (size_t i = 0; i < key->count; i++) {
        state = td_hash_step(state, (uintptr_t)key->operands[i]);
        anchor = td_newer(anchor, key->operands[i]);
    }
    return td_probe_start(&td->values, td_hash_finish(state), anchor);
}

static inline bool node_matches(const td_value *value, const node_key *key)
{
    if (value->kind != key->kind || value->type != key->type || value->count != key->count)
        return false;
    for (size_t i = 0; i < key->count; i++)
        if (value->operands[i] != key->operands[i])
            return false;
    return key->kind == TD_INSTANCE || value->integer == key->detail;
}

static inline const td_value *find_node(td_probe *probe, const node_key *key)
{
    const td_value *value;
    while ((value = td_probe_next(probe)) && !node_matches(value, key))
        continue;
    return value;
}

static td_summary summary_of(const node_key *key, td_summary own)
{
    for (size_t i = 0; i < key->count; i++)
        td_summarize(&own, key->operands[i]);
    return own;
}

static td_value *add_node(td_context *td, const node_key *key, const td_probe *probe,
                          td_summary summary)
{
    td_value *value =
        td_value_alloc(td, key->kind, key->type, summary, key->count * sizeof(td_value *));
    value->integer = key->detail;
    value->count = (uint32_t)key->count;
    for (size_t i = 0; i < key->count; i++)
        value->operands[i] = key->operands[i];
    td_intern_add(td, value, probe);
    return value;
}

static const td_value *intern_node(td_context *td, node_key key, td_summary own)
{
    td_probe probe = probe_for(td, &key);
    const td_value *value = find_node(&probe, &key);
    return value ? value : add_node(td, &key, &probe, summary_of(&key, own));
}

const td_value *td_intern_int(td_context *td, int64_t integer)
{
    node_key key = { .kind = TD_INT, .type = td->types.integer, .detail = integer };
    const td_value *value = intern_node(td, key, (td_summary){ .weight = 4 });
    if ((uint64_t)integer + 1 < TD_SMALL_INTS)
        td->values.small_ints[integer + 1] = value;
    return value;
}

const td_value *td_type_value(const td_type *type)
{
    td_summary own = { .weight = strlen(td_type_text(type)) };
    return intern_node(type->td, (node_key){ .kind = TD_TYPE, .type = type }, own);
}

const td_value *td_variable(td_name *name, const td_type *type)
{
    if (name->latest_variable && name->latest_variable->type == type)
        return name->latest_variable;
    node_key key = { .kind = TD_VARIABLE,
                     .type = type,
                     .detail = (td_value){ .name = name }.integer };
    td_summary own = { .depends = name->mark, .weight = name->string->count, .is_open = true };
    return name->latest_variable = intern_node(type->td, key, own);
}

const td_value *td_bit_of(const td_value *source, uint32_t index)
{
    td_context *td = source->type->td;
    node_key key = { TD_BIT_PART, td->types.bit, index, &source, 1 };
    return intern_node(td, key, (td_summary){ .is_open = true });
}

const td_value *td_anonymous_name(const td_value *string)
{
    node_key key = { TD_ANONYMOUS, string->type, 0, &string, 1 };
    td_summary own = { .depends = TD_ON_ANONYMOUS, .is_open = true };
    return intern_node(string->type->td, key, own);
}

const td_value *td_def_value(const td_record *def)
{
    if (!def->value) {
        td_context *td = def->layout->td;
        td_summary own = { .weight = def->name->weight };
        td_value *value = td_value_alloc(td, TD_DEF, td_lineage_type(td, def->lineage), own, 0);
        value->record = (td_record *)def;
        value->record->value = value;
    }
    return def->value;
}

static bool is_unbound_by(const td_name *name, const void *bound)
{
    const td_name *const *names = bound;
    return name != names[0] && name != names[1];
}

/* What an operation's body depends on from outside. Exact, so that "no variables" can be trusted.
 */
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

const td_value *td_operation(td_context *td, const td_operator *op, const td_type *type,
                             const td_value *const *operands, size_t count, uint32_t origin)
{
    node_key key = { TD_OPERATION, type, (td_value){ .op = op }.integer, operands, count };
    td_probe probe = probe_for(td, &key);
    const td_value *known = find_node(&probe, &key);
    if (known)
        return known;

    td_summary summary = summary_of(&key, (td_summary){ .weight = 8 });
    summary.is_open |= !op->concrete_with_operands;
    if (op->bound_count) {
        summary.depends = free_in_body(td, op, operands, count);
        for (size_t i = 0; i + 1 < count; i++)
            summary.depends |= operands[i]->depends;
    }
    if (op->waits_for)
        summary.depends |= op->waits_for(type, operands);
    td_value *value = add_node(td, &key, &probe, summary);
    value->origin = origin;
    return value;
}

const td_value *td_instance(td_context *td, const td_type *type, const td_value *const *operands,
                            size_t count, uint32_t origin)
{
    node_key key = { TD_INSTANCE, type, 0, operands, count };
    td_probe probe = probe_for(td, &key);
    const td_value *known = find_node(&probe, &key);
    if (known)
        return known;
    td_summary own = { .weight = type->classes.items[0]->name->weight, .is_open = true };
    td_value *value = add_node(td, &key, &probe, summary_of(&key, own));
    value->origin = origin;
    return value;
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
    for (size_t i = 0; value->kind == TD_BITS && i < value->run_count; i++)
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
