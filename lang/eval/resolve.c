#include "eval/resolve.h"

#include "eval/cast.h"
#include "eval/evaluator.h"

/* ---- Resolvers ---- */

static uint32_t next_pass(td_model *m)
{
    if (TD_UNLIKELY(td_evaluator_of(m)->passes == UINT32_MAX))
        td_task_fatal(&m->task, m->task.place,
                      "this context has done all the work that it can count");
    td_spend(m, 1);
    return ++td_evaluator_of(m)->passes;
}

void td_start_substitution(td_resolver *r, td_model *m, td_record *record)
{
    uint32_t pass = next_pass(m);
    *r = (td_resolver){ TD_ON_ANY_PASS, pass, m, record, .kind = TD_SUBSTITUTION };
}

void td_start_arguments(td_resolver *r, td_model *m, const td_template *template,
                        td_arguments arguments, const td_value *name)
{
    size_t count = template->parameters.count;
    td_binding *bindings = TD_ALLOC(&m->scratch, td_binding, count + 1);
    bool has_named = arguments.count && arguments.items[arguments.count - 1].is_named;
    for (size_t i = has_named ? 0 : arguments.count; i < count; i++)
        bindings[i] = (td_binding){ .value = template->parameters.items[i].initial };
    for (size_t i = 0; i < arguments.count; i++)
        bindings[arguments.items[i].position] = (td_binding){ .value = arguments.items[i].value };
    bindings[count] = (td_binding){ .value = name };

    td_start_substitution(r, m, NULL);
    r->reach |= template->mark;
    r->template = template;
    r->arguments = bindings;
    r->idle_count = count + (name != NULL);
}

void td_start_fields(td_resolver *r, td_model *m, td_record *def, const td_value *new_name)
{
    uint32_t pass = next_pass(m);
    *r = (td_resolver){ .reach = ~(TD_ON_ARGUMENTS | TD_OPEN),
                        .pass = pass,
                        .model = m,
                        .record = def,
                        .kind = TD_FIELDS,
                        .is_final = true,
                        .old_name = def->name,
                        .new_name = new_name };
}

void td_start_nested(td_resolver *r, td_resolver *outer, td_depends reach, bool is_final)
{
    td_start_substitution(r, outer->model, outer->record);
    r->reach = outer->reach & reach & (is_final ? ~0U : ~TD_ON_FINAL);
    r->kind = TD_NESTED;
    r->is_final = is_final;
    r->outer = outer;
}

void td_bind_iterator(td_resolver *r, td_binding *binding)
{
    binding->outer = r->iterators;
    r->iterators = binding;
    r->idle_count++;
    r->reach |= binding->name->mark;
    r->pass = next_pass(r->model);
}

td_resolver td_made_final(const td_resolver *r)
{
    td_resolver final = *r;
    final.is_final = true;
    final.reach |= TD_ON_FINAL | TD_ON_ANONYMOUS;
    final.pass = next_pass(r->model);
    return final;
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
        td_check old = checks->items[i], resolved = td_resolve_check(r, old);
        if (resolved.condition == old.condition && resolved.message == old.message)
            continue;
        if (!copy)
            copy = td_arena_copy(&r->model->arena, checks,
                                 sizeof *checks + checks->count * sizeof old);
        copy->items[i] = resolved;
    }
    return copy ? copy : checks;
}

static const td_value *fitted(td_model *m, const td_field *field, const td_value *value)
{
    const td_value *cast = td_cast_for_field(value, field->type);
    if (!cast)
        td_fail_here(m, "field '%s' has type %s, but its value comes to %s",
                     td_name_text(field->name), td_type_text(field->type), td_describe(m, value));
    return cast;
}

/* Resolves the open slots among the 64 from `first`. A value that keeps its type still fits its
 * field, unless it is a list, which may have been let in for what its items were. */
static TD_IN_LINE void resolve_slots(td_resolver *r, td_record *record, uint32_t first,
                                     td_frame *frame)
{
    uint64_t *word = &td_open_slots(record)[first / 64];
    uint32_t *slots = record->slots;
    for (uint64_t open = *word; open; open &= open - 1) {
        uint32_t slot = first + (uint32_t)__builtin_ctzll(open);
        frame->slot = slot;
        const td_value *old = td_value_numbered(&r->model->values, slots[slot]);
        const td_value *value = td_resolve(r, old);
        if (value == old)
            continue;
        if (value->type != old->type || old->kind == TD_LIST)
            value = fitted(r->model, record->layout->fields[slot], value);
        slots[slot] = value->number;
        if (value->is_concrete)
            *word &= ~((uint64_t)1 << slot % 64);
    }
}

void td_resolve_record(td_resolver *r, td_record *record)
{
    td_model *m = r->model;
    r->record = record;
    TD_ENTER(m, frame, .kind = TD_RESOLVING, .slot = TD_NO_SLOT, .record = record);
    record->name = td_resolve(r, record->name);
    for (uint32_t first = 0; first < record->layout->count; first += 64)
        resolve_slots(r, record, first, &frame);
    if (record->checks) {
        frame.slot = TD_NO_SLOT;
        record->checks = resolve_checks(r, record->checks);
    }
    TD_LEAVE(m, frame);
}

const td_value *td_resolve_finally(td_model *m, const td_value *value)
{
    td_resolver plain;
    td_start_substitution(&plain, m, NULL);
    td_resolver final = td_made_final(&plain);
    return td_resolve(&final, value);
}
