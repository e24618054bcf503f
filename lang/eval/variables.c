/* What each kind of resolver makes of a variable. */
#include "eval/rewrite.h"
#include "model/bits.h"

/* A variable that is met again while its own value is being resolved stays as it is. */
static const td_value *cut_cycle(td_resolver *r, const td_value *variable)
{
    td_evaluator_of(r->model)->unrepeatables++;
    return variable;
}

TD_OUT_OF_LINE static const td_value *resolve_binding(td_resolver *r, const td_value *variable,
                                                      td_binding *binding)
{
    if (binding->is_busy)
        return cut_cycle(r, variable);
    if (r->idle_count == 1) /* there is no other binding for its value to refer to */
        return td_remember(r, variable, binding->value);
    td_visit visit = td_begin_visit(r, variable);
    binding->is_busy = true;
    r->idle_count--;
    const td_value *value = td_resolve(r, binding->value);
    r->idle_count++;
    binding->is_busy = false;
    return td_end_visit(visit, value);
}

/* A bound value may refer to the other bindings, as a default does to earlier arguments. */
static inline const td_value *substitute(td_resolver *r, const td_value *variable,
                                         td_binding *binding)
{
    if (!binding || !binding->value)
        return td_remember(r, variable, variable);
    if (!(binding->value->depends & r->reach))
        return td_remember(r, variable, binding->value);
    return resolve_binding(r, variable, binding);
}

TD_OUT_OF_LINE static const td_value *resolve_field(td_resolver *r, const td_value *variable,
                                                    const td_value *value)
{
    td_name *name = variable->name;
    uint32_t earlier = name->resolving_pass;
    if (earlier == r->pass)
        return cut_cycle(r, variable);
    td_visit visit = td_begin_visit(r, variable);
    name->resolving_pass = r->pass;
    value = td_resolve(r, value);
    name->resolving_pass = earlier;
    return td_end_visit(visit, value);
}

static bool is_wholly_unset(const td_value *value)
{
    for (uint32_t i = 0; value->kind == TD_BITS && i < value->count; i++)
        if (td_bits_at(value, i).kind != TD_BIT_UNSET)
            return false;
    return value->kind == TD_UNSET || (value->kind == TD_BITS && value->count > 0);
}

static inline const td_value *take_field(td_resolver *r, const td_value *variable,
                                         const td_value *value)
{
    if (value->depends & r->reach)
        return resolve_field(r, variable, value);
    return td_remember(r, variable, value->kind == TD_UNSET ? variable : value);
}

TD_OUT_OF_LINE static const td_value *search_for_field(td_resolver *r, const td_value *variable)
{
    uint32_t slot = td_layout_find(r->record->layout, variable->name);
    const td_value *value =
        slot == TD_NO_SLOT ? td_unset(r->model) : td_slot(r->model, r->record, slot);
    if (r->shows_unset && is_wholly_unset(value))
        return td_unset(r->model);
    return take_field(r, variable, value);
}

/* The usual case calls nothing, which spares every variable the saving of registers. */
static const td_value *read_field(td_resolver *r, const td_value *variable)
{
    const td_name *name = variable->name;
    if (r->shows_unset || !td_is_in_likely_slot(r->record->layout, name))
        return search_for_field(r, variable);
    return take_field(r, variable, td_slot(r->model, r->record, name->likely_slot));
}

/* The answer is remembered under the outer resolver's pass, which lasts longer. */
TD_OUT_OF_LINE static const td_value *ask_outer(td_resolver *r, const td_value *variable)
{
    for (; r->kind == TD_NESTED; r = r->outer) {
        td_spend(r->model, 1);
        if (variable->name == r->hidden[0] || variable->name == r->hidden[1])
            return variable;
    }
    return td_resolve(r, variable);
}

const td_value *td_rewrite_variable(td_resolver *r, const td_value *variable)
{
    if (r->kind == TD_FIELDS)
        return read_field(r, variable);
    if (r->kind == TD_NESTED)
        return ask_outer(r, variable);
    const td_name *name = variable->name;
    if (name->template)
        return substitute(r, variable,
                          name->template == r->template ? &r->arguments[name->position] : NULL);
    td_binding *binding = r->iterators;
    while (binding && binding->name != name)
        binding = binding->outer;
    return substitute(r, variable, binding);
}

const td_value *td_rewrite_anonymous_name(td_resolver *r, const td_value *name)
{
    const td_resolver *root = r;
    while (root->kind == TD_NESTED)
        root = root->outer;
    if (root->kind == TD_FIELDS && root->new_name && name == root->old_name)
        return root->new_name;
    return r->is_final ? name->operands[0] : name;
}
