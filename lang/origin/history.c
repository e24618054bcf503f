#include "origin/history.h"

#include "origin/origins.h"
#include "origin/references.h"
#include "origin/term.h"

static void add_event(td_model *m, td_record *record, td_event event)
{
    event.earlier = record->history;
    record->history = td_arena_copy(&m->arena, &event, sizeof event);
}

/* ---- Fields ---- */

static void note_declaration(td_model *m, td_record *record, td_name *field, td_loc loc)
{
    add_event(m, record,
              (td_event){ .kind = TD_CHANGED,
                          .change = TD_CHANGE_DECLARATION,
                          .source = m->task.place,
                          .is_redeclaration = td_layout_find(record->layout, field) != TD_NO_SLOT,
                          .assignment =
                              TD_NEW(&m->arena, td_assignment, .field = field, .name_loc = loc) });
}

static const td_assignment *keep_assignment(td_model *m, const td_assignment *assignment)
{
    td_assignment *kept = td_arena_copy(&m->arena, assignment, sizeof *kept);
    kept->syntax = NULL; /* trees do not last */
    if (assignment->bits) {
        td_bit_range *bits = td_arena_copy(&m->arena, assignment->bits, sizeof *bits);
        bits->segments =
            td_arena_copy(&m->arena, bits->segments, bits->count * sizeof *bits->segments);
        kept->bits = bits;
    }
    return kept;
}

/* An initialiser takes the place of its declaration, which is the event before. An outer `let` is
 * the only assignment that lies outside the current statement. */
static void note_assignment(td_model *m, td_record *record, const td_assignment *assignment)
{
    td_loc name = assignment->name_loc, statement = m->task.place;
    const td_event *before = record->history;
    td_event event = { .kind = TD_CHANGED,
                       .change = TD_CHANGE_LET,
                       .source = { name.begin, assignment->value_loc.end },
                       .assignment = keep_assignment(m, assignment) };
    if (name.begin < statement.begin || name.begin >= statement.end) {
        event.change = TD_CHANGE_OUTER_LET;
        td_link_outer_let(m, record, assignment);
    } else if (before && before->kind == TD_CHANGED &&
               before->assignment->name_loc.begin == name.begin) {
        event.change = TD_CHANGE_INITIALIZER;
        event.source = statement;
        record->history = before->earlier;
    }
    add_event(m, record, event);
}

/* ---- Substitutions ---- */

static const td_use *keep_use(td_model *m, td_use use)
{
    use.arguments.items = td_arena_copy(&m->arena, use.arguments.items,
                                        use.arguments.count * sizeof *use.arguments.items);
    return td_arena_copy(&m->arena, &use, sizeof use);
}

static void note_parent(td_model *m, td_record *record, const td_parent *parent,
                        const td_value *name)
{
    td_use use = { &parent->class->class->template, parent->arguments, name, parent->loc,
                   .is_instance = record->kind == TD_RECORD_HELPER };
    add_event(m, record,
              (td_event){ .kind = TD_INHERITED,
                          .pass.use = keep_use(m, use),
                          .parent = parent->class,
                          .parent_history = parent->class->history });
}

static void note_expansion(td_model *m, td_record *def, td_multiclass_use *use,
                           const td_binding *iterators)
{
    if (use && !use->kept)
        use->kept =
            keep_use(m, (td_use){ &use->multiclass->template, use->arguments, use->name, use->loc,
                                  .defm = use->is_defm ? m->task.place : TD_NOWHERE });
    size_t count = 0;
    for (const td_binding *binding = iterators; binding; binding = binding->outer)
        count++;
    td_iteration *rounds = TD_ALLOC(&m->arena, td_iteration, count);
    td_iteration *next = rounds + count;
    for (const td_binding *binding = iterators; binding; binding = binding->outer)
        *--next = (td_iteration){ binding->loc, binding->name, binding->value };
    td_pass pass = { use ? use->kept : NULL, rounds, count };
    add_event(m, def, (td_event){ .kind = TD_EXPANDED, .pass = pass });
}

/* ---- The observer ---- */

static void note_expression(const td_elaborator *e, const td_expr *expr, const td_value *value)
{
    td_add_term(e->model, expr, value);
    if (expr->kind == TD_EXPR_NAME)
        td_add_name_reference(e, expr, value);
}

static void note_instance(td_model *m, const td_value *instance)
{
    TD_PUSH(&m->arena, td_origins_of(m)->instances, instance);
}

static void note_filled_class(td_model *m, td_record *class)
{
    td_filled_class filled = { class, *class, *class->class };
    TD_PUSH(&m->arena, td_origins_of(m)->filled_classes, filled);
}

static const td_observer observer = {
    .expression = note_expression,
    .mention = td_add_reference,
    .declare = note_declaration,
    .assign = note_assignment,
    .inherit = note_parent,
    .expand = note_expansion,
    .instantiate = note_instance,
    .complete = td_add_def_reference,
    .fill_class = note_filled_class,
};

void td_origins_attach(td_origins *origins, td_evaluator *evaluator, const td_sources *sources)
{
    origins->observer = observer;
    origins->sources = sources;
    origins->traces.supplier = &evaluator->model.task.supplier;
    evaluator->observer = &origins->observer;
}

/* ---- Reading ---- */

static td_loc last_change(const td_event *event, td_name *field)
{
    td_loc first_declared = TD_NOWHERE;
    for (; event; event = event->earlier) {
        if (event->kind == TD_CHANGED && event->assignment->field == field &&
            !event->is_redeclaration)
            return event->assignment->name_loc;
        if (event->kind == TD_INHERITED &&
            td_layout_find(event->parent->layout, field) != TD_NO_SLOT)
            first_declared = last_change(event->parent_history, field);
    }
    return first_declared;
}

td_loc td_history_last_change(const td_record *record, td_name *field)
{
    return last_change(record->history, field);
}
