#include "origin/lets.h"

#include "model/bits.h"

typedef TD_VECTOR(td_name *) field_list;

typedef struct judge {
    td_model *model;
    const bool *wanted;
    TD_VECTOR(td_let_verdict *) verdicts;
    td_pair_map by_place; /* a verdict, by its field and the offset of its `let` */
    td_pair_map by_class; /* the fields that wanted lets set, by a class's history */
    td_pair_map supports; /* pairs of verdicts, the first of which rests on the second */
} judge;

static bool is_wanted_let(const judge *j, const td_event *event)
{
    bool is_let = event->change == TD_CHANGE_LET || event->change == TD_CHANGE_OUTER_LET;
    return is_let &&
           j->wanted[td_source_at(td_origins_of(j->model)->sources, event->source)->number];
}

static void add_once(td_model *m, td_arena *arena, field_list *fields, td_name *field)
{
    td_spend(m, 1 + fields->count / 16);
    for (size_t i = 0; i < fields->count; i++)
        if (fields->items[i] == field)
            return;
    TD_PUSH(arena, *fields, field);
}

static const field_list *fields_of_class(judge *j, const td_event *history);

static field_list fields_to_judge(judge *j, td_arena *arena, const td_event *event)
{
    field_list fields = { 0 };
    for (; event; event = event->earlier) {
        if (event->kind == TD_CHANGED && is_wanted_let(j, event))
            add_once(j->model, arena, &fields, event->assignment->field);
        if (event->kind != TD_INHERITED)
            continue;
        const field_list *inherited = fields_of_class(j, event->parent_history);
        for (size_t i = 0; i < inherited->count; i++)
            add_once(j->model, arena, &fields, inherited->items[i]);
    }
    return fields;
}

static const field_list *fields_of_class(judge *j, const td_event *history)
{
    td_arena *arena = &j->model->arena;
    const field_list *known = td_pair_find(&j->by_class, history, NULL);
    if (known)
        return known;
    td_check_stack(j->model);
    field_list fields = fields_to_judge(j, arena, history);
    return td_pair_add(arena, &j->by_class, history, NULL,
                       td_arena_copy(arena, &fields, sizeof fields));
}

static td_let_verdict *verdict_on(judge *j, const td_event *let)
{
    td_model *m = j->model;
    const td_name *field = let->assignment->field;
    const void *place = (const void *)(uintptr_t)let->source.begin;
    td_let_verdict *verdict = td_pair_find(&j->by_place, field, place);
    if (verdict)
        return verdict;
    verdict = TD_NEW(&m->arena, td_let_verdict,
                     .source = td_excerpt_of(td_origins_of(m)->sources, let->source),
                     .field = td_name_text(field), .kind = let->change);
    TD_PUSH(&m->arena, j->verdicts, verdict);
    return td_pair_add(&m->arena, &j->by_place, field, place, verdict);
}

/* A `let` around both a multiclass and its defm applies to each def twice. */
static bool is_same_let(const td_found_change *a, const td_found_change *b)
{
    return a->event->source.begin == b->event->source.begin;
}

/* The value that some changes, from `first` up to `past` and without `left_out`, give a field.
 * NULL if that is in doubt. */
static const td_value *outcome(td_model *m, const td_found_change *first,
                               const td_found_change *past, const td_found_change *left_out)
{
    const td_value *whole = NULL;
    for (const td_found_change *found = first; found != past; found = found->later) {
        if (left_out && is_same_let(found, left_out))
            continue;
        const td_bit_range *bits = found->event->assignment->bits;
        const td_value *value = td_changed_value(m, found);
        bool is_known = value && found->change.mode == TD_REPLACES;
        if (is_known && !bits)
            whole = value;
        else if (is_known && whole && whole->kind == TD_BITS && value->kind == TD_BITS &&
                 bits->highest < whole->count)
            whole = td_splice_bits(m, whole, bits, value);
        else
            whole = NULL;
    }
    return whole;
}

/* Later ranges of bits may hide some of what the `let` changes, so they count too. */
static bool changes_outcome(td_model *m, const td_found_change *first, const td_found_change *let)
{
    const td_found_change *past = let->later;
    while (past && past->event->assignment->bits)
        past = past->later;
    const td_value *with_it = outcome(m, first, past, NULL);
    return !with_it || with_it != outcome(m, first, past, let);
}

static bool overlap(td_bit_spans a, td_bit_spans b)
{
    for (const td_bit_span *x = a.items; x < TD_END(a); x++)
        for (const td_bit_span *y = b.items; y < TD_END(b); y++)
            if (x->low < y->low + y->width && y->low < x->low + x->width)
                return true;
    return a.count == 0 || b.count == 0;
}

static void add_support(judge *j, td_let_verdict *verdict, const td_event *let)
{
    td_model *m = j->model;
    td_let_verdict *support = verdict_on(j, let);
    if (support == verdict || td_pair_find(&j->supports, verdict, support))
        return;
    td_pair_add(&m->arena, &j->supports, verdict, support, verdict);
    size_t count = verdict->rests_on.count;
    td_spend(m, count);
    td_location *places = TD_ALLOC(&m->arena, td_location, count + 1);
    for (size_t i = 0; i < count; i++)
        places[i] = verdict->rests_on.items[i];
    places[count] = support->source.location;
    verdict->rests_on.items = places;
    verdict->rests_on.count++;
}

/* Nothing shows through a change that replaces the whole value. */
static void add_supports(judge *j, td_let_verdict *verdict, const td_found_change *first,
                         const td_found_change *let)
{
    for (const td_found_change *found = first; found != let; found = found->later)
        if (found->change.mode == TD_REPLACES && found->change.bits.count == 0 &&
            !is_same_let(found, let))
            first = found;
    for (const td_found_change *found = first; found != let; found = found->later)
        if (is_wanted_let(j, found->event) && overlap(found->change.bits, let->change.bits))
            add_support(j, verdict, found->event);
}

static void judge_field(judge *j, const td_record *def, td_name *field)
{
    td_model *m = j->model;
    const td_found_change *first = td_list_changes(m, def, field);
    for (const td_found_change *found = first; found; found = found->later) {
        if (!is_wanted_let(j, found->event))
            continue;
        td_let_verdict *verdict = verdict_on(j, found->event);
        const td_found_change *earliest = first;
        while (!is_same_let(earliest, found))
            earliest = earliest->later;
        verdict->reached += earliest == found;
        const td_found_change *overrider = (const td_found_change *)found->change.overrider;
        if (overrider && !verdict->overrider.file)
            verdict->overrider = td_locate(td_origins_of(m)->sources, overrider->event->source);
        if (overrider)
            continue;
        verdict->survives++;
        if (!verdict->matters)
            verdict->matters = changes_outcome(m, first, found);
        if (!verdict->matters)
            add_supports(j, verdict, first, found);
    }
}

/* Each def gets the steps afresh, as it would in a trace of its own. */
td_let_verdicts td_judge_wanted_lets(td_model *m, const bool *wanted)
{
    judge j = { .model = m, .wanted = wanted };
    td_arena *traces = &td_origins_of(m)->traces;
    size_t count = m->catalog.defs.count; /* without the helper records that replays add */
    for (size_t i = 0; i < count; i++) {
        const td_record *def = m->catalog.defs.items[i];
        m->task.place = def->loc;
        td_task_renew_steps(&m->task);
        td_arena_mark mark = td_arena_save(traces);
        td_arena_mark scratch = td_arena_save(&m->scratch);
        field_list fields = fields_to_judge(&j, traces, def->history);
        for (size_t k = 0; k < fields.count; k++)
            judge_field(&j, def, fields.items[k]);
        td_arena_release(&m->scratch, scratch);
        td_arena_release(traces, mark);
    }
    return (td_let_verdicts){ (const td_let_verdict *const *)j.verdicts.items, j.verdicts.count };
}
