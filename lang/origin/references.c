#include "origin/references.h"

#include "origin/changes.h"
#include "origin/origins.h"

/* Maps are keyed by addresses, so a small number stands in as one. */
static const void *key_of(uint32_t number)
{
    return (const void *)((uintptr_t)number + 1);
}

static size_t add(td_model *m, td_noted_reference reference)
{
    TD_PUSH(&m->arena, td_origins_of(m)->references, reference);
    return td_origins_of(m)->references.count - 1;
}

/* Makes the pair lead to a reference, in place of any that it led to. */
static void link_pair(td_model *m, td_pair_map *map, const void *first, const void *second,
                      size_t index)
{
    size_t *known = td_pair_find(map, first, second);
    if (!known)
        known = td_pair_add(&m->arena, map, first, second, TD_ALLOC(&m->arena, size_t, 1));
    *known = index;
}

static td_noted_reference *linked(td_model *m, const td_pair_map *map, const void *first,
                                  const void *second)
{
    const size_t *index = td_pair_find(map, first, second);
    return index ? &td_origins_of(m)->references.items[*index] : NULL;
}

/* ---- Fields ---- */

/* A record goes by its location here, which the copies of a prototype share. */
static const td_noted_reference *own_declaration(td_model *m, const td_record *record,
                                                 const td_name *field)
{
    return linked(m, &td_origins_of(m)->fields, field, key_of(record->loc.begin));
}

/* The first declaration is the one that made the field. */
static td_loc field_definition(td_model *m, const td_record *record, const td_name *field)
{
    td_record_span ancestors = td_lineage_ancestors(m, record->lineage);
    const td_noted_reference *found = NULL;
    for (size_t i = 0; i < ancestors.count && !found; i++)
        found = own_declaration(m, ancestors.items[i], field);
    if (!found)
        found = own_declaration(m, record, field);
    return found ? found->definition : TD_NOWHERE;
}

static void add_field(td_model *m, const td_mention *mention, td_noted_reference reference)
{
    const td_record *record = mention->thing;
    reference.bits = td_written_bits(&m->arena, mention->bits);
    if (!record) {
        link_pair(m, &td_origins_of(m)->places, mention->name, key_of(mention->loc.begin),
                  add(m, reference));
        return;
    }
    reference.definition = field_definition(m, record, mention->name);
    if (mention->role != TD_AS_VALUE)
        reference.owner = record->loc;
    bool is_new = mention->role == TD_DEFINES && !reference.definition.begin;
    if (is_new)
        reference.definition = mention->loc;
    size_t index = add(m, reference);
    if (is_new)
        link_pair(m, &td_origins_of(m)->fields, mention->name, key_of(record->loc.begin), index);
}

void td_link_outer_let(td_model *m, const td_record *record, const td_assignment *let)
{
    td_noted_reference *reference =
        linked(m, &td_origins_of(m)->places, let->field, key_of(let->name_loc.begin));
    if (reference && !reference->definition.begin)
        reference->definition = field_definition(m, record, let->field);
}

/* ---- Other names ---- */

/* A look-up by string may be made many times at one place. */
static void add_def_use(td_model *m, const td_record *def, td_noted_reference reference)
{
    const void *place = key_of(reference.loc.begin);
    if (!reference.loc.begin || td_pair_find(&td_origins_of(m)->places, def, place))
        return;
    reference.definition = def->loc;
    link_pair(m, &td_origins_of(m)->places, def, place, add(m, reference));
}

/* Variables share one set of names, and each other kind has its own. */
static const void *namespace_of(td_reference_kind kind)
{
    bool is_variable = kind == TD_NAMES_DEFSET || kind == TD_NAMES_ITERATOR;
    return key_of(is_variable ? TD_NAMES_DEFVAR : kind);
}

static const void *identity_of(const td_mention *mention)
{
    return mention->thing ? mention->thing : mention->name;
}

void td_add_reference(td_model *m, const td_mention *mention)
{
    if (!td_origins_of(m)->tracks_references)
        return;
    td_noted_reference reference = { mention->kind, mention->role, td_name_text(mention->name),
                                     .loc = mention->loc, .statement = m->task.place };
    td_pair_map *definitions = &td_origins_of(m)->definitions;
    if (mention->kind == TD_NAMES_FIELD) {
        add_field(m, mention, reference);
    } else if (mention->kind == TD_NAMES_DEF) {
        add_def_use(m, mention->thing, reference);
    } else if (mention->role == TD_DEFINES) {
        reference.definition = mention->loc;
        link_pair(m, definitions, identity_of(mention), namespace_of(mention->kind),
                  add(m, reference));
    } else {
        const td_noted_reference *definition =
            linked(m, definitions, identity_of(mention), namespace_of(mention->kind));
        if (definition) {
            reference.kind = definition->kind;
            reference.definition = definition->loc;
        }
        add(m, reference);
    }
}

void td_add_def_reference(td_model *m, const td_record *def)
{
    if (td_origins_of(m)->tracks_references && def->kind == TD_RECORD_NAMED)
        add(m, (td_noted_reference){ TD_NAMES_DEF, TD_DEFINES, def->name->text, def->loc, def->loc,
                                     .statement = m->task.place });
}

void td_add_name_reference(const td_elaborator *e, const td_expr *expr, const td_value *value)
{
    td_model *m = e->model;
    if (!td_origins_of(m)->tracks_references)
        return;
    td_name *name = td_symbol_name(m, expr->symbol);
    td_mention mention = { TD_NAMES_DEFVAR, TD_AS_VALUE, name, .loc = expr->loc };
    const td_template *template = value->kind == TD_VARIABLE ? value->name->template : NULL;
    if (name->local && name->local->value == value) {
        if (name->local->is_operator_variable)
            return;
        mention.thing = name->local;
    } else if (template) {
        if (value->name == template->implicit_name)
            return;
        mention.kind = TD_NAMES_ARGUMENT;
        mention.thing = &template->parameters.items[value->name->position];
    } else if (value->kind == TD_VARIABLE) {
        mention.kind = TD_NAMES_FIELD;
        mention.thing = e->record;
    } else if (value->kind == TD_DEF && value->record == name->string->named_def) {
        mention.kind = TD_NAMES_DEF;
        mention.thing = value->record;
    } else if (name->global != value) {
        return; /* a word that stands for its own spelling */
    }
    td_add_reference(m, &mention);
}

void td_add_includes(td_model *m)
{
    td_origins *origins = td_origins_of(m);
    for (; origins->sources_seen < origins->sources->all.count; origins->sources_seen++) {
        const td_source *source = origins->sources->all.items[origins->sources_seen];
        if (source->include.begin)
            add(m, (td_noted_reference){ TD_NAMES_FILE, TD_AS_VALUE, source->path, source->include,
                                         td_loc_at(source->base), .statement = source->include });
    }
}
