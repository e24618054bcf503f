#include "origin/steps.h"

#include "eval/cast.h"
#include "model/sequence.h"
#include "origin/changes.h"
#include "origin/term.h"

/* A step that is getting its own steps. */
typedef struct branch {
    td_tracer *tracer;
    td_step *step, *last;
    const td_route *route;
    size_t depth; /* the levels that may still be added below it */
} branch;

static void take_apart(branch *b, const td_term *term);

/* Bits are shown spelled out; any other value as it comes. */
static const td_type *type_to_show(const td_term *term)
{
    return td_has_type(term->value, TD_TYPE_BITS) ? term->value->type : NULL;
}

static const td_value *value_of(td_model *m, const td_term *term, const td_route *route)
{
    return td_replay(m, term->value, type_to_show(term), route);
}

static bool has_room(branch *b)
{
    b->step->is_cut = b->depth == 0;
    return b->depth > 0;
}

static branch add_step(branch *b, td_step step, const td_route *route)
{
    td_step *added = td_arena_copy(&b->tracer->model->arena, &step, sizeof step);
    if (b->last)
        b->last->next = added;
    else
        b->step->first = added;
    b->last = added;
    return (branch){ b->tracer, added, NULL, route, b->depth - 1 };
}

static branch add_term(branch *b, td_step step, const td_term *term, const td_route *route)
{
    td_model *m = b->tracer->model;
    step.source = td_excerpt_of(td_origins_of(m)->sources, term->loc);
    step.value = value_of(m, term, route);
    return add_step(b, step, route);
}

/* Returns the part's value. */
static const td_value *add_part(branch *b, td_step_role role, size_t number, const td_term *part)
{
    branch below = add_term(b, (td_step){ .role = role, .number = number }, part, b->route);
    take_apart(&below, part);
    return below.step->value;
}

/* ---- Names ---- */

/* Takes a name's definition apart, unless that has been done to the same depth already. */
static void follow(branch below, const td_term *term)
{
    td_tracer *tracer = below.tracer;
    td_arena *arena = &tracer->model->arena;
    size_t *done = td_pair_find(&tracer->depths, term, below.route);
    if (done && *done >= below.depth) {
        below.step->is_repeated = *done > 0;
        return;
    }
    if (!done)
        done = td_pair_add(arena, &tracer->depths, term, below.route, TD_ALLOC(arena, size_t, 1));
    *done = below.depth;
    take_apart(&below, term);
    if (!below.step->first && !below.step->is_cut)
        *done = 0;
}

static void add_definition(branch *b, td_step_role role, const td_term *term, const td_route *route)
{
    if (term && has_room(b))
        follow(add_term(b, (td_step){ .role = role }, term, route), term);
}

static const td_found_change *changes_to(td_tracer *tracer, const td_record *record, td_name *field)
{
    td_found_change *found = td_pair_find(&tracer->fields, record, field);
    if (found)
        return found;
    found = td_find_changes(tracer->model, record, field);
    if (found)
        td_pair_add(&tracer->model->arena, &tracer->fields, record, field, found);
    return found;
}

/* A helper record is part of the expression that makes it. Any other def has its own story, so
 * only the last word on its field is given, unless a bare value asks for it. */
static void add_field(branch *b, const td_record *record, td_name *field)
{
    td_model *m = b->tracer->model;
    const td_record *asker = b->route->record;
    bool goes_inside = !asker || record == asker || record->kind == TD_RECORD_HELPER;
    for (const td_found_change *found = changes_to(b->tracer, record, field); found && has_room(b);
         found = found->later) {
        if (found->change.overrider)
            continue;
        td_step step = { TD_STEP_FIELD, .source = found->change.source,
                         .value = found->change.value };
        branch below = add_step(b, step, found->route);
        const td_term *term = td_surviving_term(m, found);
        if (term && goes_inside)
            follow(below, term);
    }
}

/* The arguments are the terms between the angle brackets, in order. */
static const td_term *argument_term(td_model *m, const td_use *use, const td_argument *argument)
{
    td_loc rest = use->loc;
    const td_term *wanted = NULL, *term;
    size_t count = 0;
    for (; !use->is_instance && (term = td_term_within(m, rest)); count++) {
        if (count == (size_t)(argument - use->arguments.items))
            wanted = term;
        rest.begin = term->loc.end;
    }
    return count == use->arguments.count ? wanted : NULL;
}

static const td_name *argument_named_by(const td_term *term)
{
    return term && term->kind == TD_TERM_VARIABLE && term->value->name->template ? term->value->name
                                                                                 : NULL;
}

/* An argument that is only handed on is followed, in one step, to where it was worked out. */
static void add_argument(branch *b, const td_name *name)
{
    td_model *m = b->tracer->model;
    td_step_role role = TD_STEP_ARGUMENT;
    const td_term *term = NULL;
    const td_route *route = b->route, *at = route;
    while (name && name != name->template->implicit_name && at) {
        const td_use *use = at->pass.use;
        if (!use || use->template != name->template) {
            at = at->rest;
            continue;
        }
        const td_argument *given = td_given_argument(use, name->position);
        td_loc after_name = { use->template->parameters.items[name->position].loc.end, UINT32_MAX };
        const td_term *source =
            given ? argument_term(m, use, given) : td_term_within(m, after_name);
        if (!source)
            break;
        term = source;
        role = given ? TD_STEP_ARGUMENT : TD_STEP_DEFAULT;
        if (given)
            at = at->rest;
        route = at;
        name = argument_named_by(term);
    }
    add_definition(b, role, term, route);
}

static bool is_bound_on(const td_route *route, const td_name *name)
{
    for (; route; route = route->rest)
        for (size_t i = 0; i < route->pass.round_count; i++)
            if (route->pass.rounds[i].iterator == name)
                return true;
    return false;
}

static void add_variable(branch *b, td_name *name)
{
    if (name->template)
        add_argument(b, name);
    else if (b->route->record && !is_bound_on(b->route, name))
        add_field(b, b->route->record, name);
}

static void add_iterated_list(branch *b, const td_term *iterator)
{
    if (has_room(b))
        add_step(b,
                 (td_step){ TD_STEP_LIST,
                            .source = td_excerpt_of(td_origins_of(b->tracer->model)->sources,
                                                    iterator->definition),
                            .value = b->step->value },
                 b->route);
}

/* ---- Operators ---- */

/* A literal needs no step, nor does a variable that the round above it has just shown. */
static bool speaks_for_itself(const branch *b, const td_term *term)
{
    return term->kind == TD_TERM_LITERAL ||
           (term->kind == TD_TERM_VARIABLE && is_bound_on(b->route, term->value->name));
}

static void add_operand(branch *b, const td_term *part)
{
    if (!speaks_for_itself(b, part) && has_room(b))
        add_part(b, TD_STEP_OPERAND, 0, part);
}

static void add_operands(branch *b, const td_term *term)
{
    td_check_stack(b->tracer->model);
    for (size_t i = 0; i < term->count; i++) {
        if (term->kind == TD_TERM_PASTE && term->parts[i]->kind == TD_TERM_PASTE)
            add_operands(b, term->parts[i]);
        else
            add_operand(b, term->parts[i]);
    }
}

static void add_selection(branch *b, const td_term *term)
{
    add_operand(b, term->parts[0]);
    const td_value *owner = value_of(b->tracer->model, term->parts[0], b->route);
    if (owner && owner->kind == TD_DEF)
        add_field(b, owner->record, term->field);
}

/* False if the condition is not known. */
static bool add_condition(branch *b, size_t number, const td_term *condition, int64_t *truth)
{
    const td_value *value = add_part(b, TD_STEP_CONDITION, number, condition);
    return value && td_as_int(value, truth);
}

static void add_if(branch *b, const td_term *term)
{
    int64_t truth;
    if (add_condition(b, 0, term->parts[0], &truth))
        add_part(b, truth ? TD_STEP_THEN : TD_STEP_ELSE, 0, term->parts[truth ? 1 : 2]);
}

static void add_cond(branch *b, const td_term *term)
{
    int64_t truth = false;
    for (size_t i = 0; i + 1 < term->count && !truth; i += 2) {
        if (!add_condition(b, i / 2 + 1, term->parts[i], &truth))
            return;
        if (truth)
            add_part(b, TD_STEP_ARM, i / 2 + 1, term->parts[i + 1]);
    }
}

static void add_switch(branch *b, const td_term *term)
{
    const td_value *key = add_part(b, TD_STEP_OPERAND, 0, term->parts[0]);
    size_t arm = 2;
    for (; arm < term->count; arm += 2) {
        const td_value *candidate = add_part(b, TD_STEP_CONDITION, arm / 2, term->parts[arm - 1]);
        if (!key || !candidate || !key->is_concrete || !candidate->is_concrete)
            return;
        if (td_known_equal(key, candidate))
            break;
    }
    add_part(b, TD_STEP_ARM, arm / 2, term->parts[arm < term->count ? arm : term->count - 1]);
}

/* An operator that runs its body for each item. */
typedef struct looping {
    branch *branch;
    const td_term *term;
    const td_value *total; /* of a fold, so far; NULL once a round has failed */
    size_t rounds, all_rounds;
} looping;

/* A long loop is shown by its two ends. */
enum { MOST_ROUNDS = 256, ROUNDS_AT_EACH_END = 8 };

static bool is_left_out(const looping *loop, size_t round)
{
    return loop->all_rounds > MOST_ROUNDS && round > ROUNDS_AT_EACH_END &&
           round + ROUNDS_AT_EACH_END <= loop->all_rounds;
}

static void add_round(looping *loop, const td_value *item)
{
    td_model *m = loop->branch->tracer->model;
    const td_term *body = loop->term->parts[loop->term->count - 1];
    size_t count = loop->term->bound[1] ? 2 : 1;
    td_iteration *rounds = TD_ALLOC(&m->arena, td_iteration, count);
    td_named_value *variables = TD_ALLOC(&m->arena, td_named_value, count);
    for (size_t i = 0; i < count; i++) {
        rounds[i] =
            (td_iteration){ .iterator = loop->term->bound[i], i + 1 < count ? loop->total : item };
        variables[i] =
            (td_named_value){ .name = td_name_text(rounds[i].iterator), rounds[i].value };
    }
    td_pass pass = { .rounds = rounds, .round_count = count };
    const td_route *route = td_route_through(m, pass, loop->branch->route);
    if (is_left_out(loop, ++loop->rounds)) {
        if (count == 2)
            loop->total = td_replay_unseen(m, body->value, type_to_show(body), route);
        return;
    }
    td_step step = { TD_STEP_ROUND, loop->rounds, .variables = { variables, count } };
    if (is_left_out(loop, loop->rounds - 1))
        step.skipped = loop->rounds - 1 - ROUNDS_AT_EACH_END;
    branch below = add_term(loop->branch, step, body, route);
    take_apart(&below, body);
    if (count == 2)
        loop->total = below.step->value;
}

/* A dag's operator is an item too, and so is each item of an argument that is a dag. */
static void add_rounds(looping *loop, const td_value *sequence)
{
    td_check_stack(loop->branch->tracer->model);
    bool is_dag = sequence->kind == TD_DAG;
    for (size_t i = 0; i < sequence->count && loop->total; i += is_dag ? 2 : 1) {
        if (is_dag && i != TD_DAG_OPERATOR && sequence->items[i]->kind == TD_DAG)
            add_rounds(loop, sequence->items[i]);
        else
            add_round(loop, sequence->items[i]);
    }
}

static size_t count_rounds(td_model *m, const td_value *sequence)
{
    if (sequence->kind == TD_LIST)
        return sequence->count;
    td_check_stack(m);
    td_spend(m, sequence->count);
    size_t count = 1;
    for (size_t i = TD_DAG_ARGUMENTS; i < sequence->count; i += 2)
        count += sequence->items[i]->kind == TD_DAG ? count_rounds(m, sequence->items[i]) : 1;
    return count;
}

static void add_loop(branch *b, const td_term *term)
{
    td_model *m = b->tracer->model;
    for (size_t i = 0; i + 1 < term->count; i++)
        add_operand(b, term->parts[i]);
    const td_value *sequence = value_of(m, term->parts[term->count - 2], b->route);
    if (sequence && (sequence->kind == TD_LIST || sequence->kind == TD_DAG))
        add_rounds(&(looping){ b, term, value_of(m, term->parts[0], b->route), 0,
                               count_rounds(m, sequence) },
                   sequence);
}

static void take_apart(branch *b, const td_term *term)
{
    td_check_stack(b->tracer->model);
    switch (term->kind) {
    case TD_TERM_LITERAL:
        break;
    case TD_TERM_VARIABLE:
        add_variable(b, term->value->name);
        break;
    case TD_TERM_DEFVAR:
        add_definition(b, TD_STEP_DEFVAR, td_term_within(b->tracer->model, term->definition),
                       b->route);
        break;
    case TD_TERM_ITERATOR:
        add_iterated_list(b, term);
        break;
    case TD_TERM_SELECTION:
        add_selection(b, term);
        break;
    case TD_TERM_IF:
        if (has_room(b))
            add_if(b, term);
        break;
    case TD_TERM_COND:
        if (has_room(b))
            add_cond(b, term);
        break;
    case TD_TERM_SWITCH:
        if (has_room(b))
            add_switch(b, term);
        break;
    case TD_TERM_LOOP:
        if (has_room(b))
            add_loop(b, term);
        break;
    case TD_TERM_PASTE:
    case TD_TERM_COMPOUND:
        add_operands(b, term);
        break;
    }
}

const td_step *td_trace_steps(td_tracer *tracer, const td_term *term, const td_route *route,
                              const td_value *value, size_t depth)
{
    td_step *root = TD_NEW(
        &tracer->model->arena, td_step,
        .source = td_excerpt_of(td_origins_of(tracer->model)->sources, term->loc), .value = value);
    take_apart(&(branch){ tracer, root, NULL, route, depth }, term);
    return root;
}
