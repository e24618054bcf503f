#include "origin/changes.h"

#include "origin/term.h"

/* The search runs from the latest change back, so it knows what each one has lost by the end. */
typedef struct search {
    td_model *model;
    const td_field *field;
    const td_found_change **setters; /* for each bit, the earliest change so far that replaces it */
    uint32_t width;                  /* any value that is not bits counts as one bit */
    td_found_change *earliest;
} search;

typedef TD_VECTOR(td_bit_span) span_list;

/* For bits that come from the top down. */
static void add_bits(td_arena *arena, span_list *spans, size_t low, size_t width)
{
    td_bit_span *last = spans->count ? &spans->items[spans->count - 1] : NULL;
    if (last && last->low == low + width)
        *last = (td_bit_span){ low, last->width + width };
    else
        TD_PUSH(arena, *spans, ((td_bit_span){ low, width }));
}

td_bit_spans td_written_bits(td_arena *arena, const td_bit_range *range)
{
    span_list spans = { 0 };
    for (size_t i = range ? range->count : 0; i-- > 0;)
        add_bits(arena, &spans, range->segments[i].whole, range->segments[i].width);
    return (td_bit_spans){ spans.items, spans.count };
}

/* Finds what later changes leave of this one, and marks what it takes from the earlier ones. */
static void weigh(search *s, td_found_change *found)
{
    td_change *change = &found->change;
    td_bit_spans whole = { &(td_bit_span){ 0, s->width }, 1 };
    /* A class may have had bits where the record, through another parent, has an int. */
    const td_bit_range *range = found->event->assignment->bits;
    td_bit_spans spans = range && range->highest < s->width ? change->bits : whole;
    span_list surviving = { 0 };
    const td_found_change *overrider = NULL;
    for (const td_bit_span *span = spans.items; span < TD_END(spans); span++) {
        td_spend(s->model, span->width);
        for (size_t bit = span->low + span->width; bit-- > span->low;) {
            if (!s->setters[bit])
                add_bits(&td_origins_of(s->model)->traces, &surviving, bit, 1);
            else if (!overrider || s->setters[bit]->age < overrider->age)
                overrider = s->setters[bit];
            if (change->mode == TD_REPLACES)
                s->setters[bit] = found;
        }
    }
    if (overrider && !surviving.count)
        change->overrider = &overrider->change;
    else if (overrider)
        change->surviving_bits = (td_bit_spans){ surviving.items, surviving.count };
}

static td_change_mode mode_of(const td_assignment *assignment)
{
    if (assignment->mode == TD_LET_SET)
        return TD_REPLACES;
    return assignment->mode == TD_LET_APPEND ? TD_APPENDS : TD_PREPENDS;
}

static void add_change(search *s, const td_event *event, const td_record *owner,
                       const td_route *route)
{
    td_model *m = s->model;
    const td_assignment *assignment = event->assignment;
    const td_type *type =
        assignment->bits ? td_bits_type(m, assignment->bits->width) : s->field->type;
    td_change change = {
        .kind = event->change,
        .mode = mode_of(assignment),
        .owner = owner,
        .bits = td_written_bits(&td_origins_of(m)->traces, assignment->bits),
        .next = s->earliest ? &s->earliest->change : NULL,
    };
    s->earliest = TD_NEW(&td_origins_of(m)->traces, td_found_change, change, event, route, type,
                         s->earliest, .age = s->earliest ? s->earliest->age + 1 : 0);
    weigh(s, s->earliest);
}

static void search_history(search *s, const td_event *event, const td_record *owner,
                           const td_route *route)
{
    td_model *m = s->model;
    td_check_stack(m);
    for (; event; event = event->earlier) {
        td_spend(m, 1);
        switch (event->kind) {
        case TD_CHANGED:
            if (event->assignment->field == s->field->name)
                add_change(s, event, owner, route);
            break;
        case TD_INHERITED:
            if (td_layout_find(event->parent->layout, s->field->name) != TD_NO_SLOT)
                search_history(s, event->parent_history, event->parent,
                               td_route_from_parent(m, event, route));
            break;
        case TD_EXPANDED:
            route = td_route_through(m, event->pass, route);
            break;
        }
    }
}

td_found_change *td_list_changes(td_model *m, const td_record *record, td_name *field)
{
    uint32_t slot = td_layout_find(record->layout, field);
    if (slot == TD_NO_SLOT)
        return NULL;
    search s = { .model = m, .field = record->layout->fields[slot] };
    s.width = s.field->type->width ? s.field->type->width : 1;

    td_arena_mark mark = td_arena_save(&m->scratch);
    size_t size = s.width * sizeof *s.setters;
    s.setters = memset(td_arena_alloc(&m->scratch, size), 0, size);
    search_history(&s, record->history, record, td_route_to(m, record));
    td_arena_release(&m->scratch, mark);
    return s.earliest;
}

const td_value *td_changed_value(td_model *m, const td_found_change *found)
{
    const td_value *value = found->event->assignment->value;
    return td_replay(m, value ? value : td_unset(m), found->type, found->route);
}

td_found_change *td_find_changes(td_model *m, const td_record *record, td_name *field)
{
    td_found_change *earliest = td_list_changes(m, record, field);
    for (td_found_change *found = earliest; found; found = found->later) {
        found->change.source = td_excerpt_of(td_origins_of(m)->sources, found->event->source);
        found->change.value = td_changed_value(m, found);
    }
    return earliest;
}

const td_term *td_surviving_term(td_model *m, const td_found_change *found)
{
    return found->change.overrider ? NULL : td_term_within(m, found->event->assignment->value_loc);
}
