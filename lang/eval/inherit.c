/* Inheritance: merging a class into a record, and making a helper record from a class. */
#include "eval/cast.h"
#include "eval/define.h"
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/observer.h"

static noreturn void fail_other_type(td_model *m, const td_record *record, const td_parent *parent,
                                     const td_field *own, const td_field *other)
{
    td_error(m, parent->loc, "field '%s' already has type %s, but '%s' gives it type %s",
             td_name_text(own->name), td_type_text(own->type), td_quote(m, parent->class->name),
             td_type_text(other->type));
    td_cite_field(m, record, own->name);
    td_cite_field(m, parent->class, own->name);
    td_abort(m);
}

/* Where both have a field, the parent's value replaces the record's. */
static void merge_fields(td_model *m, td_record *record, const td_parent *parent)
{
    const td_record *class = parent->class;
    const td_merge *merge = td_layout_merge(record->layout, class->layout);
    td_record_widen(m, record, merge->result);
    td_spend(m, class->layout->count / 4);
    for (uint32_t i = 0; i < class->layout->count; i++) {
        const td_field *own = record->layout->fields[merge->targets[i]];
        const td_field *other = class->layout->fields[i];
        const td_value *value = td_slot(m, class, i);
        if (own->type != other->type)
            value = td_cast_for_field(value, own->type);
        if (!value)
            fail_other_type(m, record, parent, own, other);
        td_set_slot(record, merge->targets[i], value);
    }
}

static void merge_members(td_model *m, td_record *record, const td_parent *parent)
{
    const td_record *class = parent->class;
    if (!record->layout->count)
        td_record_copy_fields(m, record, class);
    else if (class->layout->count)
        merge_fields(m, record, parent);

    if (!record->checks)
        record->checks = class->checks;
    else if (class->checks)
        td_record_add_checks(m, record, class->checks->items, class->checks->count);
}

static void add_parent(td_model *m, td_record *record, const td_parent *parent)
{
    td_lineage *lineage = td_lineage_add(m, record->lineage, parent->class);
    if (!lineage)
        td_fail(m, parent->loc, "'%s' already derives from '%s'", td_quote(m, record->name),
                td_quote(m, parent->class->name));
    record->lineage = lineage;
    if (record->kind == TD_RECORD_CLASS) {
        record->class->ancestor_paths += parent->class->class->ancestor_paths + 1;
        td_check_limit(m, TD_OPTION_MAX_LIST, record->class->ancestor_paths);
    }
}

/* A class's own defaults go through each pass that its fields do, and may simplify. */
static void resolve_defaults(td_resolver *r, td_template *template)
{
    for (size_t i = 0; i < template->parameters.count; i++) {
        td_parameter *parameter = &template->parameters.items[i];
        parameter->initial = td_resolve(r, parameter->initial);
    }
}

void td_inherit(td_model *m, td_record *record, const td_parent *parent)
{
    merge_members(m, record, parent);

    const td_value *name = record->name;
    if (record->kind == TD_RECORD_CLASS)
        name = td_variable(record->class->template.implicit_name, m->types.string);
    TD_OBSERVE(m, inherit, record, parent, name);
    td_arena_mark mark = td_arena_save(&m->scratch);
    td_resolver r;
    td_start_arguments(&r, m, &parent->class->class->template, parent->arguments, name);
    TD_ENTER(m, frame, .kind = TD_INHERITING, .loc = parent->loc, .record = parent->class);
    td_resolve_record(&r, record);
    if (record->kind == TD_RECORD_CLASS)
        resolve_defaults(&r, &record->class->template);
    TD_LEAVE(m, frame);
    td_arena_release(&m->scratch, mark);

    add_parent(m, record, parent);
}

/* In scratch memory. */
static td_arguments arguments_of(td_model *m, const td_value *instance)
{
    const td_value *keys = instance->operands[0];
    td_argument *items = TD_ALLOC(&m->scratch, td_argument, keys->count);
    for (uint32_t i = 0; i < keys->count; i++) {
        bool is_named = keys->items[i]->kind != TD_INT;
        items[i] = (td_argument){ is_named ? keys->items[i]->as_name->position : i, is_named,
                                  instance->operands[i + 1] };
    }
    return (td_arguments){ items, keys->count };
}

/* NAME stays unbound in a helper record. */
static void substitute_instance(td_model *m, td_record *def, td_parent parent,
                                const td_value *instance)
{
    td_arena_mark mark = td_arena_save(&m->scratch);
    parent.arguments = arguments_of(m, instance);
    TD_OBSERVE(m, inherit, def, &parent, NULL);
    TD_OBSERVE(m, instantiate, instance);
    td_resolver r;
    td_start_arguments(&r, m, &parent.class->class->template, parent.arguments, NULL);
    td_resolve_record(&r, def);
    td_arena_release(&m->scratch, mark);
}

const td_value *td_instantiate(td_model *m, const td_value *instance)
{
    if (instance->record)
        return td_def_value(instance->record);
    td_parent parent = { .class = instance->type->classes.items[0],
                         .loc = td_loc_at(td_trailer_of(instance)->origin) };
    td_check_limit(m, TD_OPTION_MAX_RECURSION, ++td_evaluator_of(m)->recursion);
    TD_ENTER(m, frame, .kind = TD_HELPING, .loc = parent.loc, .subject = instance);

    td_record *def = td_record_new(m, TD_RECORD_HELPER, td_unused_anonymous_name(m), parent.loc);
    merge_members(m, def, &parent);
    substitute_instance(m, def, parent, instance);
    add_parent(m, def, &parent);
    td_complete_def(m, def);

    TD_LEAVE(m, frame);
    td_evaluator_of(m)->recursion--;
    td_notes(instance)->record = def;
    td_notes(td_def_value(def))->instance = instance;
    return td_def_value(def);
}
