#include "origin/replay.h"

#include "eval/cast.h"

const td_route *td_route_to(td_model *m, const td_record *record)
{
    return TD_NEW(&td_origins_of(m)->traces, td_route, .record = record);
}

static const td_value *substituted(td_model *m, const td_value *value, const td_route *route);

/* An argument that comes to a constant, as that constant. */
static const td_value *settled(td_model *m, const td_value *value, const td_route *route)
{
    const td_value *result = value ? substituted(m, value, route) : NULL;
    return result && result->is_concrete ? result : value;
}

/* Without this, each argument in a chain of N classes would grow through N passes. */
static const td_use *with_settled_arguments(td_model *m, const td_use *use, const td_route *rest)
{
    td_use *copy = td_arena_copy(&td_origins_of(m)->traces, use, sizeof *use);
    td_argument *arguments = TD_ALLOC(&td_origins_of(m)->traces, td_argument, use->arguments.count);
    for (size_t i = 0; i < use->arguments.count; i++) {
        arguments[i] = use->arguments.items[i];
        arguments[i].value = settled(m, arguments[i].value, rest);
    }
    copy->arguments.items = arguments;
    copy->name = settled(m, use->name, rest);
    return copy;
}

/* A short route repeats the evaluation's passes exactly. A long one takes a short cut. */
const td_route *td_route_through(td_model *m, td_pass pass, const td_route *rest)
{
    enum { LONG_ROUTE = 32 };
    td_spend(m, 1);
    if (pass.use && rest->length >= LONG_ROUTE)
        pass.use = with_settled_arguments(m, pass.use, rest);
    td_depends reach = rest->reach | TD_ON_ANY_PASS;
    if (pass.use)
        reach |= pass.use->template->mark;
    for (size_t i = 0; i < pass.round_count; i++)
        reach |= pass.rounds[i].iterator->mark;
    return TD_NEW(&td_origins_of(m)->traces, td_route, pass, rest, rest->record, rest->length + 1,
                  reach);
}

/* A nameless def may have been renumbered since it gave NAME to its parents. */
const td_route *td_route_from_parent(td_model *m, const td_event *event, const td_route *route)
{
    td_use *use = td_arena_copy(&td_origins_of(m)->traces, event->pass.use, sizeof *use);
    if (use->name && use->name->kind == TD_ANONYMOUS)
        use->name = route->record->name;
    return td_route_through(m, (td_pass){ .use = use }, route);
}

/* Only the final pass belongs to the record itself. The earlier ones met a prototype. */
static const td_value *substitute(td_model *m, const td_value *value, const td_route *route)
{
    const td_pass *pass = &route->pass;
    const td_use *use = pass->use;
    td_resolver r;
    if (use)
        td_start_arguments(&r, m, use->template, use->arguments, use->name);
    else
        td_start_substitution(&r, m, NULL);
    for (size_t i = 0; i < pass->round_count; i++)
        td_bind_iterator(&r, TD_NEW(&m->scratch, td_binding, .value = pass->rounds[i].value,
                                    .name = pass->rounds[i].iterator));
    td_record prototype = { .name = td_unset(m), .layout = m->layouts.empty };
    r.record = route->record ? &prototype : NULL;
    return td_resolve(&r, value);
}

static const td_value *finish(td_model *m, const td_value *value, const td_record *record)
{
    if (!record)
        return td_resolve_finally(m, value);
    if (record->kind == TD_RECORD_CLASS)
        return value;
    td_resolver r;
    td_start_fields(&r, m, td_def_value(record)->record, NULL);
    return td_resolve(&r, value);
}

typedef struct replay {
    td_model *model;
    const td_value *value;
    const td_type *type;
    const td_route *route;
} replay;

/* Bits are spelled out before the final pass, as in a field, so that it keeps their sources. */
static const td_value *converted(const td_value *value, const td_type *type)
{
    const td_value *result = type ? td_cast_for_field(value, type) : NULL;
    return result ? result : value;
}

static void run_substitutions(void *argument)
{
    replay *run = argument;
    td_model *m = run->model;
    for (const td_route *at = run->route; run->value->depends & at->reach; at = at->rest)
        run->value = substitute(m, run->value, at);
}

static void run_replay(void *argument)
{
    replay *run = argument;
    td_model *m = run->model;
    run->value = converted(run->value, run->type);
    run_substitutions(run);
    run->value = converted(finish(m, run->value, run->route->record), run->type);
}

static const td_value *attempt_replay(td_model *m, void (*body)(void *), replay run)
{
    const td_record *record = run.route->record;
    td_evaluator_of(m)->horizon = record && record->kind != TD_RECORD_CLASS ? record : NULL;
    td_arena_mark mark = td_arena_save(&m->scratch);
    bool has_result = td_attempt(m, body, &run);
    td_arena_release(&m->scratch, mark);
    td_log_clear(&m->task.log);
    td_evaluator_of(m)->horizon = NULL;
    td_spend(m, 1); /* ends a trace whose replays have used up the steps */
    return has_result ? run.value : NULL;
}

static const td_value *substituted(td_model *m, const td_value *value, const td_route *route)
{
    return attempt_replay(m, run_substitutions, (replay){ m, value, NULL, route });
}

const td_value *td_replay_unseen(td_model *m, const td_value *value, const td_type *type,
                                 const td_route *route)
{
    return attempt_replay(m, run_replay, (replay){ m, value, type, route });
}

const td_value *td_replay(td_model *m, const td_value *value, const td_type *type,
                          const td_route *route)
{
    const td_value *result = td_replay_unseen(m, value, type, route);
    td_spend(m, result ? result->weight : 0);
    return result;
}

const td_argument *td_given_argument(const td_use *use, uint32_t position)
{
    for (size_t i = 0; i < use->arguments.count; i++)
        if (use->arguments.items[i].position == position)
            return &use->arguments.items[i];
    return NULL;
}

td_named_values td_replay_arguments(td_model *m, const td_route *route)
{
    const td_use *use = route->pass.use;
    const td_template *template = use->template;
    td_named_value *values =
        TD_ALLOC(&td_origins_of(m)->traces, td_named_value, template->parameters.count + 1);
    size_t count = 0;
    if (template->is_multiclass)
        values[count++] =
            (td_named_value){ .name = "NAME", td_replay(m, use->name, NULL, route->rest) };
    for (uint32_t i = 0; i < template->parameters.count; i++) {
        const td_parameter *parameter = &template->parameters.items[i];
        const td_field *field = &parameter->field;
        values[count++] = (td_named_value){ td_name_text(parameter->short_name),
                                            td_replay(m, td_variable(field->name, field->type),
                                                      field->type, route),
                                            .is_default = !td_given_argument(use, i) };
    }
    return (td_named_values){ values, count };
}
