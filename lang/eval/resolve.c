#include "eval/resolve.h"

#include "context.h"
#include "eval/define.h"
#include "model/bits.h"
#include "model/convert.h"
#include "model/sequence.h"
#include "ops/operator.h"

/* ---- Resolvers ---- */

static uint32_t next_pass(td_context *td)
{
    if (TD_UNLIKELY(td->passes == UINT32_MAX))
        td_fail_here(td, "this context has done all the work that it can count");
    td_spend(td, 1);
    return ++td->passes;
}

td_resolver td_substitution(td_context *td, td_record *record)
{
    return (td_resolver){ TD_ON_ANY_PASS, next_pass(td), td, record, .kind = TD_SUBSTITUTION };
}

void td_bind_template(td_resolver *r, const td_template *template, const td_value *name)
{
    size_t count = template->parameters.count;
    r->arguments = TD_ALLOC(&r->td->scratch, td_binding, count + 1);
    for (size_t i = 0; i < count; i++)
        r->arguments[i] = (td_binding){ .value = template->parameters.items[i].initial };
    r->arguments[count] = (td_binding){ .value = name };
    r->template = template;
    r->idle_count += count + (name != NULL);
    r->reach |= template->mark;
}

void td_bind_iterator(td_resolver *r, td_binding *binding)
{
    binding->outer = r->iterators;
    r->iterators = binding;
    r->idle_count++;
    r->reach |= binding->name->mark;
    r->pass = next_pass(r->td);
}

td_resolver td_made_final(const td_resolver *r)
{
    td_resolver final = *r;
    final.is_final = true;
    final.reach |= TD_ON_FINAL | TD_ON_ANONYMOUS;
    final.pass = next_pass(r->td);
    return final;
}

static td_resolver nested_in(td_resolver *r, bool is_final)
{
    td_depends reach = is_final ? r->reach : r->reach & ~TD_ON_FINAL;
    return (
        td_resolver){ reach, next_pass(r->td), r->td, r->record, TD_NESTED, is_final, .outer = r };
}

/* ---- Variables ---- */

static td_binding *find_binding(const td_resolver *r, const td_name *name)
{
    if (name->template) {
        if (name->template != r->template)
            return NULL;
        size_t position =
            name == r->template->implicit_name ? r->template->parameters.count : name->position;
        return r->arguments[position].value ? &r->arguments[position] : NULL;
    }
    td_binding *binding = r->iterators;
    while (binding && binding->name != name)
        binding = binding->outer;
    return binding;
}

/* A bound value may refer to the other bindings, as a default does to earlier arguments. */
static const td_value *substitute(td_resolver *r, const td_value *variable)
{
    td_binding *binding = find_binding(r, variable->name);
    if (!binding)
        return variable;
    if (binding->is_busy) {
        r->td->unrepeatables++;
        return variable;
    }
    if (!(binding->value->depends & r->reach) || r->idle_count == 1)
        return binding->value;
    binding->is_busy = true;
    r->idle_count--;
    const td_value *value = td_resolve(r, binding->value);
    r->idle_count++;
    binding->is_busy = false;
    return value;
}

static const td_value *read_field(td_resolver *r, const td_value *variable)
{
    td_name *name = variable->name;
    uint32_t slot = td_layout_find(r->record->layout, name);
    if (slot == TD_NO_SLOT || r->record->slots[slot]->kind == TD_UNSET)
        return variable;
    const td_value *value = r->record->slots[slot];
    if (!value->depends)
        return value;
    uint32_t earlier = name->resolving_pass;
    if (earlier == r->pass) {
        r->td->unrepeatables++;
        return variable;
    }
    name->resolving_pass = r->pass;
    value = td_resolve(r, value);
    name->resolving_pass = earlier;
    return value;
}

static const td_value *rewrite_variable(td_resolver *r, const td_value *variable)
{
    if (r->kind == TD_SUBSTITUTION)
        return substitute(r, variable);
    if (r->kind == TD_FIELDS)
        return read_field(r, variable);
    bool is_hidden = variable->name == r->hidden[0] || variable->name == r->hidden[1];
    return is_hidden ? variable : td_resolve(r->outer, variable);
}

/* ---- Compound values ---- */

/* Resolves parts `first` to `past` - 1 into `results`, and tells whether any changed. */
static bool resolve_parts(td_resolver *r, const td_value *const *parts, const td_value **results,
                          size_t first, size_t past)
{
    bool changed = false;
    for (size_t i = first; i < past; i++) {
        results[i] = parts[i] ? td_resolve(r, parts[i]) : NULL;
        changed |= results[i] != parts[i];
    }
    return changed;
}

/* A dag's operator comes after its arguments. */
static const td_value *rewrite_sequence(td_resolver *r, const td_value *value)
{
    td_context *td = r->td;
    td_spend(td, value->count / 2);
    td_arena_mark mark = td_arena_save(&td->scratch);
    const td_value **items = TD_ALLOC(&td->scratch, const td_value *, value->count);
    size_t first = value->kind == TD_DAG ? TD_DAG_ARGUMENTS : 0;
    bool changed = resolve_parts(r, value->items, items, first, value->count);
    changed |= resolve_parts(r, value->items, items, 0, first);
    if (changed)
        value = first ? td_dag(td, items, value->count) : td_list(value->type, items, value->count);
    td_arena_release(&td->scratch, mark);
    return value;
}

/* Only a record's own pass keeps the references to unset bits, which is how an encoding comes to
 * name its operands. */
static const td_value *rewrite_bits(td_resolver *r, const td_value *bits)
{
    td_bits_builder builder;
    td_bits_begin_from(&builder, bits);
    const td_run *runs = td_bits_runs(bits);
    for (size_t i = 0; i < bits->run_count; i++)
        td_bits_put_resolved(&builder, runs[i], td_resolve(r, runs[i].source),
                             r->kind == TD_FIELDS);
    return td_bits_finish(&builder);
}

static const td_value *rewrite_bit_part(td_resolver *r, const td_value *bit)
{
    const td_value *source = td_resolve(r, bit->operands[0]);
    return source == bit->operands[0] ? bit
                                      : td_value_bit_at(r->td, source, (uint32_t)bit->integer);
}

static inline const td_value *refold(td_resolver *r, const td_value *operation,
                                     const td_value *const *operands, size_t count)
{
    return td_apply(&(td_call){ r->td, operation->op, operation->type, operands, count, r->record,
                                operation->origin, r->is_final });
}

TD_OUT_OF_LINE static const td_value *resolve_body(td_resolver *r, const td_value *operation)
{
    const td_value *body = operation->operands[operation->count - 1];
    if (!(body->depends & r->reach))
        return body;
    td_resolver inner = nested_in(r, r->is_final);
    td_bound_names(operation->op, operation->operands, inner.hidden);
    return td_resolve(&inner, body);
}

TD_OUT_OF_LINE static const td_value *rewrite_clauses(td_resolver *r, const td_value *cond)
{
    td_context *td = r->td;
    td_arena_mark mark = td_arena_save(&td->scratch);
    const td_value **operands = TD_ALLOC(&td->scratch, const td_value *, cond->count);
    bool changed = false;
    size_t count = 0;
    for (bool found = false; count < cond->count && !found; count += 2) {
        changed |= resolve_parts(r, cond->operands, operands, count, count + 2);
        found = td_is_true(operands[count]);
    }
    if (td->options[TD_OPTION_STANDARD] == TD_STANDARD_22) {
        TD_ENTER(td, frame, .kind = TD_DEAD_ARM, .loc = td_loc_at(cond->origin));
        changed |= resolve_parts(r, cond->operands, operands, count, cond->count);
        TD_LEAVE(td, frame);
        count = cond->count;
    }
    const td_value *result = changed ? refold(r, cond, operands, count) : cond;
    td_arena_release(&td->scratch, mark);
    return result;
}

static const td_value *rewrite_operation(td_resolver *r, const td_value *operation)
{
    const td_operator *op = operation->op;
    if (op->takes_clauses)
        return rewrite_clauses(r, operation);

    const td_value *operands[TD_MAX_OPERANDS], *shortcut;
    size_t count = operation->count;
    operands[0] = td_resolve(r, operation->operands[0]);
    if (op->shortcut && (shortcut = op->shortcut(operation, operands[0])))
        return td_resolve(r, shortcut);

    bool changed = operands[0] != operation->operands[0];
    for (size_t i = 1; i < count; i++) {
        bool is_body = op->bound_count && i + 1 == count;
        operands[i] = is_body ? resolve_body(r, operation) : td_resolve(r, operation->operands[i]);
        changed |= operands[i] != operation->operands[i];
    }
    if (changed || (r->is_final && op->waits_for))
        return refold(r, operation, operands, count);
    return operation;
}

/* Whether resolving the value comes across a variable that stays, even one that folding drops. */
static bool meets_variable(td_resolver *r, const td_value *value)
{
    if (!value || !(value->depends & TD_ON_VARIABLES))
        return false;
    td_spend(r->td, 1);
    td_check_stack(r->td);
    if (td_resolve(r, value)->depends & TD_ON_VARIABLES)
        return true;
    for (size_t i = 0; value->kind == TD_BITS && i < value->run_count; i++)
        if (meets_variable(r, td_bits_runs(value)[i].source))
            return true;

    td_value_span parts = td_value_parts(value);
    if (value->kind == TD_OPERATION) {
        const td_operator *op = value->op;
        const td_value *shortcut =
            op->shortcut ? op->shortcut(value, td_resolve(r, parts.items[0])) : NULL;
        if (shortcut)
            return meets_variable(r, parts.items[0]) || meets_variable(r, shortcut);
        if (op->takes_clauses && r->td->options[TD_OPTION_STANDARD] != TD_STANDARD_22)
            return false;
        parts.count -= op->bound_count != 0;
    }
    for (size_t i = 0; value->kind != TD_INSTANCE && i < parts.count; i++)
        if (meets_variable(r, parts.items[i]))
            return true;
    return false;
}

/* Arguments are resolved plainly, even in a final pass. The helper record is made at the moment
 * that they change and leave no variable behind. */
static const td_value *rewrite_instance(td_resolver *r, const td_value *instance)
{
    td_context *td = r->td;
    td_resolver plain;
    if (r->is_final) {
        plain = nested_in(r, false);
        r = &plain;
    }
    td_arena_mark mark = td_arena_save(&td->scratch);
    const td_value **operands = TD_ALLOC(&td->scratch, const td_value *, instance->count);
    const td_value *result = instance;
    if (resolve_parts(r, instance->operands, operands, 0, instance->count)) {
        result = td_instance(td, instance->type, operands, instance->count, instance->origin);
        bool is_ready = !(result->depends & TD_ON_VARIABLES);
        for (size_t i = 1; is_ready && i < instance->count; i++)
            is_ready = instance->operands[i]->kind == TD_VARIABLE ||
                       !meets_variable(r, instance->operands[i]);
        if (is_ready)
            result = td_instantiate(td, result);
    }
    td_arena_release(&td->scratch, mark);
    return result;
}

static const td_value *rewrite_anonymous_name(td_resolver *r, const td_value *name)
{
    const td_resolver *root = r;
    while (root->kind == TD_NESTED)
        root = root->outer;
    if (root->kind == TD_FIELDS && root->new_name && name == root->old_name)
        return root->new_name;
    return r->is_final ? name->operands[0] : name;
}

/* Only these kinds can depend on anything. A table keeps each one's frame off the others' paths. */
static const td_value *(*const rewriters[])(td_resolver *, const td_value *) = {
    [TD_BITS] = rewrite_bits,           [TD_LIST] = rewrite_sequence,
    [TD_DAG] = rewrite_sequence,        [TD_VARIABLE] = rewrite_variable,
    [TD_BIT_PART] = rewrite_bit_part,   [TD_ANONYMOUS] = rewrite_anonymous_name,
    [TD_OPERATION] = rewrite_operation, [TD_INSTANCE] = rewrite_instance,
};

const td_value *td_rewrite(td_resolver *r, const td_value *value)
{
    td_context *td = r->td;
    td_spend(td, 1);
    td_check_stack(td);
    uint32_t unrepeatables = td->unrepeatables;
    const td_value *result = rewriters[value->kind](r, value);
    if (td->unrepeatables == unrepeatables) {
        td_notes(value)->pass = r->pass;
        td_notes(value)->result = result;
    }
    return result;
}

/* ---- Records ---- */

td_check td_resolve_check(td_resolver *r, td_check check)
{
    if (check.condition)
        check.condition = td_resolve(r, check.condition);
    check.message = td_resolve(r, check.message);
    return check;
}

static const td_checks *resolve_checks(td_resolver *r, const td_checks *checks)
{
    td_checks *copy = NULL;
    for (size_t i = 0; i < checks->count; i++) {
        td_check old = checks->items[i], new = td_resolve_check(r, old);
        if (new.condition == old.condition &&new.message == old.message)
            continue;
        if (!copy)
            copy =
                td_arena_copy(&r->td->arena, checks, sizeof *checks + checks->count * sizeof old);
        copy->items[i] = new;
    }
    return copy ? copy : checks;
}

static void store_resolved(td_context *td, td_record *record, uint32_t slot, const td_value *value)
{
    const td_field *field = record->layout->fields[slot];
    const td_value *cast = td_cast_for_field(value, field->type);
    if (!cast)
        td_fail_here(td, "field '%s' has type %s, but its value comes to %s",
                     td_name_text(field->name), td_type_text(field->type), td_describe(td, value));
    td_set_slot(record, slot, cast);
}

void td_resolve_record(td_resolver *r, td_record *record)
{
    td_context *td = r->td;
    r->record = record;
    TD_ENTER(td, frame, .kind = TD_RESOLVING, .slot = TD_NO_SLOT, .record = record);
    record->name = td_resolve(r, record->name);
    for (uint32_t slot = td_next_open_slot(record, 0); slot != TD_NO_SLOT;
         slot = td_next_open_slot(record, slot + 1)) {
        frame.slot = slot;
        const td_value *value = td_resolve(r, record->slots[slot]);
        if (value != record->slots[slot])
            store_resolved(td, record, slot, value);
    }
    frame.slot = TD_NO_SLOT;
    if (record->checks)
        record->checks = resolve_checks(r, record->checks);
    TD_LEAVE(td, frame);
}

const td_value *td_resolve_finally(td_context *td, const td_value *value)
{
    td_resolver plain = td_substitution(td, NULL), final = td_made_final(&plain);
    return td_resolve(&final, value);
}

td_resolver td_field_resolver(td_context *td, td_record *def, const td_value *new_name)
{
    return (td_resolver){
        ~TD_ON_ARGUMENTS,      next_pass(td),       td, def, TD_FIELDS, .is_final = true,
        .old_name = def->name, .new_name = new_name
    };
}
