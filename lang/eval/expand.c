#include "eval/expand.h"

#include "eval/culprit.h"
#include "eval/evaluator.h"
#include "eval/observer.h"
#include "eval/ops/operator.h"

/* Where an expansion is going. */
typedef struct destination {
    td_entries *out;        /* NULL: carry the entries out */
    bool is_final;          /* nothing will be substituted later, so every loop must run now */
    const td_loc *defm;     /* to add to each def's locations, or NULL */
    td_multiclass_use *use; /* that is being expanded, or NULL */
} destination;

static void expand_entries(td_elaborator *e, td_entries entries, td_resolver *r,
                           const destination *to);

/* The caller fills in what the kind has. */
static td_entry *new_entry(td_model *m, td_entry_kind kind)
{
    td_entry *entry = td_recycler_take(&m->recycler, sizeof *entry);
    entry->kind = kind;
    return entry;
}

static td_entry *append_entry(td_entries *entries, td_entry *entry)
{
    entry->next = NULL;
    if (entries->last)
        entries->last->next = entry;
    else
        entries->first = entry;
    entries->last = entry;
    return entry;
}

static void discard_entries(td_model *m, td_entries entries)
{
    for (td_entry *entry = entries.first, *next; entry; entry = next) {
        next = entry->next;
        if (entry->kind == TD_ENTRY_DEF)
            td_record_discard(m, entry->def);
        else if (entry->kind == TD_ENTRY_LOOP)
            discard_entries(m, entry->loop.body);
        td_recycle(&m->recycler, entry, sizeof *entry);
    }
}

static void add_to_defsets(td_elaborator *e, const td_record *def)
{
    td_model *m = e->model;
    for (td_defset *defset = e->defset; defset; defset = defset->outer) {
        if (!td_type_is_a(td_def_value(def)->type, defset->element)) {
            td_error(m, def->loc, "a defset of %s cannot hold %s", td_type_text(defset->element),
                     td_describe(m, td_def_value(def)));
            td_note(m, defset->loc, "the defset is here");
            td_abort(m);
        }
        td_spend(m, 1);
        TD_PUSH(&m->arena, defset->defs, td_def_value(def));
    }
}

static void deliver_def(td_elaborator *e, td_record *def, td_entries *out)
{
    if (out)
        append_entry(out, new_entry(e->model, TD_ENTRY_DEF))->def = def;
    else if (td_complete_def(e->model, def))
        add_to_defsets(e, def);
}

static void deliver_check(td_model *m, td_check check, td_entries *out)
{
    if (out)
        append_entry(out, new_entry(m, TD_ENTRY_CHECK))->check = check;
    else
        td_run_check(m, check);
}

/* As in LLVM, a def that a loop or a defm makes keeps its prototype's asserts but not its dumps. */
static const td_checks *without_dumps(td_model *m, const td_checks *checks)
{
    size_t count = checks->count;
    while (count && !checks->items[count - 1].condition)
        count--;
    if (count == checks->count)
        return checks;
    td_checks *asserts =
        td_arena_copy(&m->arena, checks, sizeof *checks + count * sizeof *checks->items);
    asserts->count = count;
    return asserts;
}

static td_record *expand_def(td_model *m, const td_record *prototype, td_resolver *r,
                             const destination *to)
{
    td_record *def = td_record_copy(m, prototype);
    if (def->checks)
        def->checks = without_dumps(m, def->checks);
    if (to->defm)
        def->expansions = TD_NEW(&m->arena, td_expansion, *to->defm, def->expansions);
    TD_OBSERVE(m, expand, def, to->use, r->iterators);
    td_resolve_record(r, def);
    r->record = NULL;
    return def;
}

/* The condition of an `if` gets the final look-ups, since the defs under it cannot wait. */
static const td_value *settle_condition(td_resolver *r, const td_value *list)
{
    if (list->kind != TD_OPERATION || list->op != &td_if_operator)
        return list;
    td_resolver final = td_made_final(r);
    const td_value *operands[] = { td_resolve(&final, list->operands[0]), list->operands[1],
                                   list->operands[2] };
    return td_apply(&(td_call){ r->model, list->op, list->type, operands, 3, NULL,
                                td_trailer_of(list)->origin, false });
}

static void run_loop(td_elaborator *e, const td_loop *loop, const td_value *list, td_resolver *r,
                     const destination *to)
{
    for (size_t i = 0; i < list->count; i++) {
        if (!loop->iterator) {
            expand_entries(e, loop->body, r, to);
            continue;
        }
        td_binding binding = { .value = list->items[i],
                               .name = loop->iterator->name,
                               .loc = loop->loc };
        td_resolver round = *r;
        td_bind_iterator(&round, &binding);
        TD_ENTER(e->model, frame, .kind = TD_ITERATING, .loc = loop->loc, .subject = loop->iterator,
                 .value = binding.value);
        expand_entries(e, loop->body, &round, to);
        TD_LEAVE(e->model, frame);
    }
}

/* The defs inside a loop do not list the defm that expands it. */
static void expand_loop(td_elaborator *e, const td_loop *loop, td_resolver *r, destination to)
{
    td_model *m = e->model;
    td_check_stack(m);
    to.defm = NULL;
    const td_value *list = td_resolve(r, loop->list);
    if (to.is_final)
        list = settle_condition(r, list);
    if (list->kind == TD_LIST) {
        run_loop(e, loop, list, r, &to);
    } else if (!to.is_final) {
        td_loop *waiting = &append_entry(to.out, new_entry(m, TD_ENTRY_LOOP))->loop;
        *waiting = (td_loop){ loop->iterator, list, loop->loc, { 0 } };
        to.out = &waiting->body;
        expand_entries(e, loop->body, r, &to);
    } else if (loop->iterator) {
        td_fail(m, loop->loc, "foreach needs a list, but %s", td_explain_unusable(m, list));
    } else {
        td_fail(m, loop->loc, "'if' needs a bit, bits or an int as its condition, but %s",
                td_explain_unusable(m, list->operands[0]));
    }
}

static void expand_entries(td_elaborator *e, td_entries entries, td_resolver *r,
                           const destination *to)
{
    for (const td_entry *entry = entries.first; entry; entry = entry->next) {
        td_spend(e->model, 1);
        switch (entry->kind) {
        case TD_ENTRY_LOOP:
            expand_loop(e, &entry->loop, r, *to);
            break;
        case TD_ENTRY_DEF:
            deliver_def(e, expand_def(e->model, entry->def, r, to), to->out);
            break;
        case TD_ENTRY_CHECK:
            deliver_check(e->model, td_resolve_check(r, entry->check), to->out);
            break;
        }
    }
}

/* NULL at the top level. */
static td_entries *enclosing_body(const td_elaborator *e)
{
    if (e->loop)
        return &e->loop->body;
    return e->multiclass ? &e->multiclass->body : NULL;
}

void td_add_def(td_elaborator *e, td_record *def)
{
    deliver_def(e, def, enclosing_body(e));
}

void td_add_check(td_elaborator *e, td_check check)
{
    deliver_check(e->model, check, enclosing_body(e));
}

void td_add_loop(td_elaborator *e, const td_loop *loop)
{
    td_entries *out = enclosing_body(e);
    if (e->loop) {
        append_entry(out, new_entry(e->model, TD_ENTRY_LOOP))->loop = *loop;
        return;
    }
    td_resolver r;
    td_start_substitution(&r, e->model, NULL);
    expand_loop(e, loop, &r, (destination){ .out = out, .is_final = !out });
    discard_entries(e->model, loop->body);
}

void td_add_entries(td_elaborator *e, td_entries entries)
{
    for (td_entry *entry = entries.first, *next; entry; entry = next) {
        next = entry->next;
        switch (entry->kind) {
        case TD_ENTRY_LOOP:
            td_add_loop(e, &entry->loop);
            break;
        case TD_ENTRY_DEF:
            td_add_def(e, entry->def);
            break;
        case TD_ENTRY_CHECK:
            td_add_check(e, entry->check);
            break;
        }
        td_recycle(&e->model->recycler, entry, sizeof *entry);
    }
}

void td_expand_multiclass(td_elaborator *e, td_multiclass_use *use, td_entries *out)
{
    td_model *m = e->model;
    const td_template *template = &use->multiclass->template;
    td_resolver r;
    td_start_arguments(&r, m, template, use->arguments, use->name);
    destination to = { out, !e->multiclass && !e->loop, use->is_defm ? &use->loc : NULL, use };
    TD_ENTER(m, frame, .kind = TD_EXPANDING, .loc = use->loc, .subject = template->name->string);
    expand_entries(e, use->multiclass->body, &r, &to);
    TD_LEAVE(m, frame);
}

void td_each_prototype(td_elaborator *e, td_entries entries, td_prototype_visitor *visit,
                       const td_parent *parent)
{
    td_check_stack(e->model);
    for (const td_entry *entry = entries.first; entry; entry = entry->next) {
        if (entry->kind == TD_ENTRY_DEF)
            visit(e, entry->def, parent);
        else if (entry->kind == TD_ENTRY_LOOP)
            td_each_prototype(e, entry->loop.body, visit, parent);
    }
}
