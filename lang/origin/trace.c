/* Tracing a record (what made it, its classes, one of its fields) or a bare term. */
#include "api/guard.h"
#include "api/worker.h"
#include "origin/changes.h"
#include "origin/lets.h"
#include "origin/steps.h"
#include "origin/term.h"

#include <stdlib.h>

/* ---- Makers ---- */

typedef struct maker_list {
    td_context *td;
    const td_maker **end;
} maker_list;

static void add_maker(maker_list *list, td_maker maker)
{
    td_maker *added = td_arena_copy(&list->td->arena, &maker, sizeof maker);
    *list->end = added;
    list->end = &added->next;
}

/* For a statement whose head is not marked off from its body. */
static td_excerpt line_at(const td_context *td, td_loc loc)
{
    td_location location = td_locate(td, loc);
    return (td_excerpt){ location, location.file ? location.line_text : "", location.line_length };
}

static void add_multiclass(maker_list *list, const td_route *route)
{
    const td_use *use = route->pass.use;
    bool is_defm = use->defm.begin;
    add_maker(list, (td_maker){ .kind = is_defm ? TD_BY_DEFM : TD_BY_MULTICLASS,
                                .source = td_excerpt_of(list->td, is_defm ? use->defm : use->loc),
                                .multiclass = td_name_text(use->template->name),
                                .variables = td_replay_arguments(list->td, route) });
}

static void add_round(maker_list *list, const td_iteration *round, const td_route *route)
{
    td_context *td = list->td;
    const td_named_value *iterator =
        TD_NEW(&td->arena, td_named_value, .name = td_name_text(round->iterator),
               td_replay(td, round->value, NULL, route->rest));
    add_maker(list, (td_maker){ .kind = TD_BY_FOREACH,
                                .source = td_excerpt_of(td, round->head),
                                .variables = { iterator, 1 } });
}

static const td_maker *trace_makers(td_context *td, const td_record *record)
{
    const td_maker *first = NULL;
    maker_list list = { td, &first };
    const td_route *route = td_route_to(td, record);
    for (const td_event *event = record->history; event; event = event->earlier) {
        if (event->kind != TD_EXPANDED)
            continue;
        route = td_route_through(td, event->pass, route);
        if (event->pass.use)
            add_multiclass(&list, route);
        for (size_t i = 0; i < event->pass.round_count; i++)
            add_round(&list, &event->pass.rounds[i], route);
    }
    add_maker(&list, (td_maker){ .kind = record->kind == TD_RECORD_CLASS    ? TD_BY_CLASS
                                         : record->kind == TD_RECORD_HELPER ? TD_BY_INSTANCE
                                                                            : TD_BY_DEF,
                                 .source = line_at(td, record->loc) });
    return first;
}

/* ---- Classes ---- */

static const td_ancestor *trace_parents(td_context *td, const td_event *event,
                                        const td_route *route)
{
    td_check_stack(td);
    const td_ancestor *parents = NULL;
    for (; event; event = event->earlier) {
        if (event->kind == TD_EXPANDED)
            route = td_route_through(td, event->pass, route);
        if (event->kind != TD_INHERITED)
            continue;
        const td_route *inside = td_route_from_parent(td, event, route);
        td_ancestor parent = { event->parent, td_excerpt_of(td, event->pass.use->loc),
                               td_replay_arguments(td, inside), .next = parents };
        parent.first = trace_parents(td, event->parent_history, inside);
        parents = td_arena_copy(&td->arena, &parent, sizeof parent);
    }
    return parents;
}

/* ---- Requests ---- */

typedef struct request {
    const td_record *record;
    const char *field;
    const td_term *term;
    size_t depth;
    const bool *wanted_sources;

    td_let_verdicts verdicts;
    bool is_judged;
    const td_trace *trace;
    const td_step *steps;
} request;

static const td_change *trace_field(td_context *td, const request *wanted)
{
    td_name *field = td_find_name(td, wanted->field);
    td_found_change *first = field ? td_find_changes(td, wanted->record, field) : NULL;
    td_tracer tracer = { .td = td };
    for (td_found_change *found = first; found; found = found->later) {
        const td_term *term = td_surviving_term(td, found);
        if (term)
            found->change.steps =
                td_trace_steps(&tracer, term, found->route, found->change.value, wanted->depth);
    }
    return first ? &first->change : NULL;
}

static void trace_record(td_context *td, void *argument)
{
    request *wanted = argument;
    const td_record *record = wanted->record;
    td->task.place = record->loc;
    td_trace trace = { .makers = trace_makers(td, record) };
    if (wanted->field)
        trace.changes = trace_field(td, wanted);
    else
        trace.parents = trace_parents(td, record->history, td_route_to(td, record));
    wanted->trace = td_arena_copy(&td->arena, &trace, sizeof trace);
}

static void trace_term(td_context *td, void *argument)
{
    request *wanted = argument;
    td->task.place = wanted->term->loc;
    const td_route *route = td_route_to(td, NULL);
    const td_value *value = td_replay(td, wanted->term->value, NULL, route);
    wanted->steps =
        td_trace_steps(&(td_tracer){ .td = td }, wanted->term, route, value, wanted->depth);
}

/* Helper records that a replay makes are forgotten again. Cached rounds may have seen defs that a
 * replay must not. */
static request serve(td_context *td, td_task_body *body, request wanted)
{
    td_checkpoint before = td_save_checkpoint(td);
    memset(td->rounds, 0, sizeof td->rounds);
    td_worker worker = { .td = td, .body = body, .argument = &wanted };
    if (td_worker_start(&worker))
        td_worker_wait(&worker);
    td_roll_back(td, &before);
    td_deliver(td);
    return wanted;
}

const td_trace *td_trace_record(td_context *td, const td_record *record, const char *field,
                                size_t depth)
{
    return serve(td, trace_record, (request){ .record = record, .field = field, .depth = depth })
        .trace;
}

const td_step *td_trace_term(td_context *td, const td_term *term, size_t depth)
{
    return serve(td, trace_term, (request){ .term = term, .depth = depth }).steps;
}

static void judge_lets(td_context *td, void *argument)
{
    request *wanted = argument;
    wanted->verdicts = td_judge_wanted_lets(td, wanted->wanted_sources);
    wanted->is_judged = true;
}

bool td_judge_lets(td_context *td, td_file_test *is_wanted, void *user, td_let_verdicts *verdicts)
{
    bool *wanted = calloc(td->sources.all.count + 1, sizeof *wanted);
    if (!wanted) {
        td_error(td, TD_NOWHERE, "out of memory");
        return td_deliver(td);
    }
    for (size_t i = 0; i < td->sources.all.count; i++)
        wanted[i] = is_wanted(td->sources.all.items[i]->path, user);
    request served = serve(td, judge_lets, (request){ .wanted_sources = wanted });
    free(wanted);
    *verdicts = served.verdicts;
    return served.is_judged;
}

td_multiclass_step td_record_multiclass(const td_record *record, size_t index)
{
    for (const td_event *event = record->history; event; event = event->earlier) {
        const td_use *use = event->kind == TD_EXPANDED ? event->pass.use : NULL;
        if (!use || index-- > 0)
            continue;
        return (td_multiclass_step){
            .multiclass = td_name_text(use->template->name),
            .name = use->name->kind == TD_STRING ? td_value_string(use->name) : NULL,
            .location = td_locate(record->layout->td, use->loc),
            .is_defm = use->defm.begin != 0,
        };
    }
    return (td_multiclass_step){ 0 };
}
