#include "eval/culprit.h"

#include "eval/evaluator.h"
#include "eval/ops/operator.h"
#include "model/bits.h"

/* The first part that keeps the value from folding, or NULL if the fault is its own. */
static const td_value *unresolved_inside(const td_value *value)
{
    if (value->kind == TD_BITS)
        return td_bits_runs(value)->source;
    td_value_span parts = td_value_parts(value);
    for (size_t i = 0; i < parts.count; i++) {
        const td_value *part = parts.items[i];
        bool is_operation = value->kind == TD_OPERATION;
        if (is_operation && value->op->bound_count && i + 1 == parts.count)
            break; /* a body is unresolved by nature */
        if (is_operation && value->op->shortcut && i == 0 && part->kind == TD_UNSET)
            break;
        if (part && !part->is_concrete)
            return part;
    }
    return NULL;
}

static const char *blame_variable(td_model *m, const td_record *def, td_name *name)
{
    uint32_t slot = def ? td_layout_find(def->layout, name) : TD_NO_SLOT;
    if (slot == TD_NO_SLOT)
        return td_arena_printf(&m->arena, "'%s' has no value here", td_name_text(name));
    return td_arena_printf(&m->arena, "field '%s' %s", td_name_text(name),
                           td_slot(m, def, slot)->is_concrete ? "is unset" : "depends on itself");
}

static const char *blame_operation(td_model *m, const td_value *operation)
{
    const char *reason = operation->op->why_stuck ? operation->op->why_stuck(operation) : NULL;
    if (reason)
        return reason;
    bool has_unset = false;
    for (size_t i = 0; i < operation->count; i++)
        has_unset |= operation->operands[i]->kind == TD_UNSET;
    return td_arena_printf(&m->arena, "'%s' has an operand %s", td_show(m, operation),
                           has_unset ? "that is unset" : "that it cannot use");
}

/* Equal casts are one value, so it is the latest that was written after the def began. */
static td_loc find_misfit(td_model *m, const td_record *def, const td_value *cast)
{
    const td_evaluator *evaluator = td_evaluator_of(m);
    for (size_t i = evaluator->misfits.count; def && i-- > 0;) {
        td_misfit misfit = evaluator->misfits.items[i];
        if (misfit.loc.begin < def->loc.begin)
            break;
        if (misfit.cast == cast)
            return misfit.loc;
    }
    return TD_NOWHERE;
}

td_culprit td_find_culprit(td_model *m, const td_record *def, const td_value *value)
{
    uint32_t origin = 0;
    for (const td_value *inner = value; inner; inner = unresolved_inside(value)) {
        value = inner;
        if ((value->kind == TD_OPERATION || value->kind == TD_INSTANCE) &&
            td_trailer_of(value)->origin)
            origin = td_trailer_of(value)->origin;
    }
    if (value->kind == TD_VARIABLE)
        return (td_culprit){ blame_variable(m, def, value->name), origin, TD_NOWHERE };
    if (value->kind == TD_OPERATION)
        return (td_culprit){ blame_operation(m, value), origin, find_misfit(m, def, value) };
    return (td_culprit){ td_arena_printf(&m->arena, "'%s' is not known in time", td_show(m, value)),
                         origin, TD_NOWHERE };
}

const char *td_explain_unusable(td_model *m, const td_value *value)
{
    if (value->is_concrete)
        return td_arena_printf(&m->arena, "found %s", td_describe(m, value));
    return td_find_culprit(m, NULL, value).reason;
}
