#include "origin/trace.h"

#include "origin/changes.h"
#include "origin/steps.h"
#include "origin/term.h"

/* ---- Makers ---- */

typedef struct maker_list {
    td_model *model;
    const td_maker **end;
} maker_list;

static void add_maker(maker_list *list, td_maker maker)
{
    td_maker *added = td_arena_copy(&list->model->arena, &maker, sizeof maker);
    *list->end = added;
    list->end = &added->next;
}

/* For a statement whose head is not marked off from its body. */
static td_excerpt line_at(const td_model *m, td_loc loc)
{
    td_location location = td_locate(td_origins_of(m)->sources, loc);
    return (td_excerpt){ location, location.file ? location.line_text : "", location.line_length };
}

static void add_multiclass(maker_list *list, const td_route *route)
{
    const td_use *use = route->pass.use;
    bool is_defm = use->defm.begin;
    add_maker(list, (td_maker){ .kind = is_defm ? TD_BY_DEFM : TD_BY_MULTICLASS,
                                .source = td_excerpt_of(td_origins_of(list->model)->sources,
                                                        is_defm ? use->defm : use->loc),
                                .multiclass = td_name_text(use->template->name),
                                .variables = td_replay_arguments(list->model, route) });
}

static void add_round(maker_list *list, const td_iteration *round, const td_route *route)
{
    td_model *m = list->model;
    const td_named_value *iterator =
        TD_NEW(&m->arena, td_named_value, .name = td_name_text(round->iterator),
               td_replay(m, round->value, NULL, route->rest));
    add_maker(list, (td_maker){ .kind = TD_BY_FOREACH,
                                .source = td_excerpt_of(td_origins_of(m)->sources, round->head),
                                .variables = { iterator, 1 } });
}

static const td_maker *trace_makers(td_model *m, const td_record *record)
{
    const td_maker *first = NULL;
    maker_list list = { m, &first };
    const td_route *route = td_route_to(m, record);
    for (const td_event *event = record->history; event; event = event->earlier) {
        if (event->kind != TD_EXPANDED)
            continue;
        route = td_route_through(m, event->pass, route);
        if (event->pass.use)
            add_multiclass(&list, route);
        for (size_t i = 0; i < event->pass.round_count; i++)
            add_round(&list, &event->pass.rounds[i], route);
    }
    td_maker_kind kind = record->kind == TD_RECORD_CLASS ? TD_BY_CLASS : TD_BY_DEF;
    if (record->kind == TD_RECORD_HELPER)
        kind = TD_BY_INSTANCE;
    add_maker(&list, (td_maker){ .kind = kind, .source = line_at(m, record->loc) });
    return first;
}

/* ---- Classes ---- */

static const td_ancestor *trace_parents(td_model *m, const td_event *event, const td_route *route)
{
    td_check_stack(m);
    const td_ancestor *parents = NULL;
    for (; event; event = event->earlier) {
        if (event->kind == TD_EXPANDED)
            route = td_route_through(m, event->pass, route);
        if (event->kind != TD_INHERITED)
            continue;
        const td_route *inside = td_route_from_parent(m, event, route);
        td_ancestor parent = { event->parent,
                               td_excerpt_of(td_origins_of(m)->sources, event->pass.use->loc),
                               td_replay_arguments(m, inside), .next = parents };
        parent.first = trace_parents(m, event->parent_history, inside);
        parents = td_arena_copy(&m->arena, &parent, sizeof parent);
    }
    return parents;
}

/* ---- Whole traces ---- */

static const td_change *trace_field(td_model *m, const td_record *record, const char *name,
                                    size_t depth)
{
    td_name *field = td_find_name(m, name);
    td_found_change *first = field ? td_find_changes(m, record, field) : NULL;
    td_tracer tracer = { .model = m };
    for (td_found_change *found = first; found; found = found->later) {
        const td_term *term = td_surviving_term(m, found);
        if (term)
            found->change.steps =
                td_trace_steps(&tracer, term, found->route, found->change.value, depth);
    }
    return first ? &first->change : NULL;
}

const td_trace *td_make_record_trace(td_model *m, const td_record *record, const char *field,
                                     size_t depth)
{
    m->task.place = record->loc;
    td_trace trace = { .makers = trace_makers(m, record) };
    if (field)
        trace.changes = trace_field(m, record, field, depth);
    else
        trace.parents = trace_parents(m, record->history, td_route_to(m, record));
    return td_arena_copy(&m->arena, &trace, sizeof trace);
}

const td_step *td_make_term_trace(td_model *m, const td_term *term, size_t depth)
{
    m->task.place = term->loc;
    const td_route *route = td_route_to(m, NULL);
    const td_value *value = td_replay(m, term->value, NULL, route);
    return td_trace_steps(&(td_tracer){ .model = m }, term, route, value, depth);
}
