#include "origin/replay.h"

#include "model/convert.h"

const td_route *td_route_to(td_context *td, const td_record *record)
{
    return TD_NEW(&td->journal.traces, td_route, .record = record);
}

static const td_value *substituted(td_context *td, const td_value *value, const td_route *route);

/* An argument that comes to a constant, as that constant. */
static const td_value *settled(td_context *td, const td_value *value, const td_route *route)
{
    const td_value *result = value ? substituted(td, value, route) : NULL;
    return result && result->is_concrete ? result : value;
}

/* Without this, each argument in a chain of N classes would grow through N passes. */
static const td_use *with_settled_arguments(td_context *td, const td_use *use, const td_route *rest)
{
    td_use *copy = td_arena_copy(&td->journal.traces, use, sizeof *use);
    td_argument *arguments = TD_ALLOC(&td->journal.traces, td_argument, use->arguments.count);
    for (size_t i = 0; i < use->arguments.count; i++) {
        arguments[i] = use->arguments.items[i];
        arguments[i].value = settled(td, arguments[i].value, rest);
    }
    copy->arguments.items = arguments;
    copy->name = settled(td, use->name, rest);
    return copy;
}

/* A short route repeats the evaluation's passes exactly. A long one takes a short cut. */
const td_route *td_route_through(td_context *td, td_pass pass, const td_route *rest)
{
    enum { LONG_ROUTE = 32 };
    td_spend(td, 1);
    if (pass.use && rest->length >= LONG_ROUTE)
        pass.use = with_settled_arguments(td, pass.use, rest);
    td_depends reach = rest->reach | TD_ON_ANY_PASS;
    if (pass.use)
        reach |= pass.use->template->mark;
    for (size_t i = 0; i < pass.round_count; i++)
        reach |= pass.rounds[i].iterator->mark;
    return TD_NEW(&td->journal.traces, td_route, pass, rest, rest->record, rest->length + 1, reach);
}

/* A nameless def may have been renumbered since it gave NAME to its parents. */
const td_route *td_route_from_parent(td_context *td, const td_event *event, const td_route *route)
{
    td_use *use = td_arena_copy(&td->journal.traces, event->pass.use, sizeof *use);
    if (use->name && use->name->kind == TD_ANONYMOUS)
        use->name = route->record->name;
    return td_route_through(td, (td_pass){ .use = use }, route);
}

/* Only the final pass belongs to the record itself. The earlier ones met a prototype. */
static const td_value *substitute(td_context *td, const td_value *value, const td_route *route)
{
    const td_pass *pass = &route->pass;
    const td_use *use = pass->use;
    td_resolver r;
    if (use)
        td_start_arguments(&r, td, use->template, use->arguments, use->name);
    else
        td_start_substitution(&r, td, NULL);
    for (size_t i = 0; i < pass->round_count; i++)
        td_bind_iterator(&r, TD_NEW(&td->scratch, td_binding, .value = pass->rounds[i].value,
                                    .name = pass->rounds[i].iterator));
    td_record prototype = { .name = td_unset(td), .layout = td->layouts.empty };
    r.record = route->record ? &prototype : NULL;
    return td_resolve(&r, value);
}

static const td_value *finish(td_context *td, const td_value *value, const td_record *record)
{
    if (!record)
        return td_resolve_finally(td, value);
    if (record->kind == TD_RECORD_CLASS)
        return value;
    td_resolver r;
    td_start_fields(&r, td, td_def_value(record)->record, NULL);
    return td_resolve(&r, value);
}

typedef struct replay {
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

static void run_substitutions(td_context *td, void *argument)
{
    replay *run = argument;
    for (const td_route *at = run->route; run->value->depends & at->reach; at = at->rest)
        run->value = substitute(td, run->value, at);
}

static void run_replay(td_context *td, void *argument)
{
    replay *run = argument;
    run->value = converted(run->value, run->type);
    run_substitutions(td, run);
    run->value = converted(finish(td, run->value, run->route->record), run->type);
}

static const td_value *attempt_replay(td_context *td, td_task_body *body, replay run)
{
    const td_record *record = run.route->record;
    td->journal.replayed_def = record && record->kind != TD_RECORD_CLASS ? record : NULL;
    td_arena_mark mark = td_arena_save(&td->scratch);
    bool has_result = td_task_run(&td->task, body, &run);
    td_arena_release(&td->scratch, mark);
    td_log_clear(&td->task.log);
    td->frame_stack = NULL;
    td->recursion = 0;
    td->journal.replayed_def = NULL;
    td_spend(td, 1); /* ends a trace whose replays have used up the steps */
    return has_result ? run.value : NULL;
}

static const td_value *substituted(td_context *td, const td_value *value, const td_route *route)
{
    return attempt_replay(td, run_substitutions, (replay){ value, NULL, route });
}

const td_value *td_replay_unseen(td_context *td, const td_value *value, const td_type *type,
                                 const td_route *route)
{
    return attempt_replay(td, run_replay, (replay){ value, type, route });
}

const td_value *td_replay(td_context *td, const td_value *value, const td_type *type,
                          const td_route *route)
{
    const td_value *result = td_replay_unseen(td, value, type, route);
    td_spend(td, result ? result->weight : 0);
    return result;
}

const td_argument *td_given_argument(const td_use *use, uint32_t position)
{
    for (size_t i = 0; i < use->arguments.count; i++)
        if (use->arguments.items[i].position == position)
            return &use->arguments.items[i];
    return NULL;
}

td_named_values td_replay_arguments(td_context *td, const td_route *route)
{
    const td_use *use = route->pass.use;
    const td_template *template = use->template;
    td_named_value *values =
        TD_ALLOC(&td->journal.traces, td_named_value, template->parameters.count + 1);
    size_t count = 0;
    if (template->is_multiclass)
        values[count++] =
            (td_named_value){ .name = "NAME", td_replay(td, use->name, NULL, route->rest) };
    for (uint32_t i = 0; i < template->parameters.count; i++) {
        const td_parameter *parameter = &template->parameters.items[i];
        const td_field *field = &parameter->field;
        values[count++] = (td_named_value){ td_name_text(parameter->short_name),
                                            td_replay(td, td_variable(field->name, field->type),
                                                      field->type, route),
                                            .is_default = !td_given_argument(use, i) };
    }
    return (td_named_values){ values, count };
}

td_excerpt td_excerpt_of(const td_context *td, td_loc loc)
{
    const td_source *source = td_source_at(td, loc);
    if (!source)
        return (td_excerpt){ .text = "" };
    td_location location = td_locate(td, loc);
    bool is_in_one_file = loc.begin <= loc.end && loc.end <= source->base + source->length;
    return (td_excerpt){ location, source->text + (loc.begin - source->base),
                         is_in_one_file ? loc.end - loc.begin
                                        : location.line_length - (location.column - 1) };
}
