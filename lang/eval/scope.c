/* Scopes, and what a name means in them. */
#include "eval/elaborator.h"
#include "eval/evaluator.h"
#include "eval/template.h"

void td_elaborator_init(td_elaborator *e, td_model *m)
{
    *e = (td_elaborator){
        .model = m,
        .stand_in = { .name = td_unset(m), .layout = m->layouts.empty, .kind = TD_RECORD_NAMELESS }
    };
}

static void drop_locals_from(td_elaborator *e, uint32_t depth)
{
    while (e->locals && e->locals->depth >= depth) {
        td_local *local = e->locals;
        local->name->local = local->shadowed;
        e->locals = local->earlier;
        td_recycle(&e->model->recycler, local, sizeof *local);
    }
}

void td_elaborator_restore(td_elaborator *e, const td_elaborator *before)
{
    drop_locals_from(e, before->scope ? before->scope->depth + 1 : 0);
    td_local *locals = e->locals;
    *e = *before;
    e->locals = locals;
}

void td_enter_scope(td_elaborator *e, td_scope *scope, td_record *record, td_template *template)
{
    const td_scope *outer = e->scope;
    *scope = (td_scope){ .outer = outer, .record = record, .template = template, .depth = 1 };
    if (outer) {
        scope->owner = outer->owner;
        scope->depth = outer->depth + 1;
    }
    if (record || template)
        scope->owner = scope;
    e->scope = scope;
}

void td_leave_scope(td_elaborator *e)
{
    drop_locals_from(e, e->scope->depth);
    e->scope = e->scope->outer;
}

td_local *td_add_local(td_elaborator *e, td_name *name, const td_value *value)
{
    td_local *local = td_recycler_take(&e->model->recycler, sizeof *local);
    *local = (td_local){ name, value, .depth = e->scope->depth, .shadowed = name->local,
                         .earlier = e->locals };
    name->local = local;
    e->locals = local;
    return local;
}

bool td_is_local_here(const td_elaborator *e, const td_name *name)
{
    return name->local && name->local->depth == e->scope->depth;
}

static const td_value *find_member(const td_scope *scope, td_name *name)
{
    uint32_t slot = scope->record ? td_layout_find(scope->record->layout, name) : TD_NO_SLOT;
    if (slot != TD_NO_SLOT)
        return td_variable(name, scope->record->layout->fields[slot]->type);
    return scope->template ? td_use_parameter(scope->template, name) : NULL;
}

const td_value *td_find_in_scope(td_elaborator *e, td_name *name)
{
    const td_local *local = name->local;
    if (local && local->is_operator_variable)
        return local->value;
    /* The innermost wins: the local, or a member of a record or template further in than that. */
    for (const td_scope *scope = e->scope; scope && scope->owner; scope = scope->owner->outer) {
        if (local && local->depth >= scope->owner->depth)
            break;
        const td_value *member = find_member(scope->owner, name);
        if (member)
            return member;
    }
    return local ? local->value : NULL;
}

const td_value *td_find_global(const td_value *string)
{
    if (string->named_def)
        return td_def_value(string->named_def);
    return string->as_name ? string->as_name->global : NULL;
}

void td_nest(td_elaborator *e, td_loc loc)
{
    if (TD_UNLIKELY(++e->nesting > e->model->task.budget->limits[TD_OPTION_MAX_NESTING])) {
        td_task_log_limit(&e->model->task, loc, TD_OPTION_MAX_NESTING);
        td_abort(e->model);
    }
    td_check_stack(e->model);
}
