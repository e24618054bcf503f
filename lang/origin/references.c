#include "origin/references.h"

#include "context.h"
#include "origin/changes.h"

/* Maps are keyed by addresses, so a small number stands in as one. */
static const void *key_of(uint32_t number)
{
    return (const void *)((uintptr_t)number + 1);
}

static size_t add(td_context *td, td_noted_reference reference)
{
    TD_PUSH(&td->arena, td->journal.references, reference);
    return td->journal.references.count - 1;
}

/* Makes the pair lead to a reference, in place of any that it led to. */
static void link_pair(td_context *td, td_pair_map *map, const void *first, const void *second,
                      size_t index)
{
    size_t *known = td_pair_find(map, first, second);
    if (!known)
        known = td_pair_add(&td->arena, map, first, second, TD_ALLOC(&td->arena, size_t, 1));
    *known = index;
}

static td_noted_reference *linked(td_context *td, const td_pair_map *map, const void *first,
                                  const void *second)
{
    const size_t *index = td_pair_find(map, first, second);
    return index ? &td->journal.references.items[*index] : NULL;
}

/* ---- Fields ---- */

/* A record goes by its location here, which the copies of a prototype share. */
static const td_noted_reference *own_declaration(td_context *td, const td_record *record,
                                                 const td_name *field)
{
    return linked(td, &td->journal.fields, field, key_of(record->loc.begin));
}

/* The first declaration is the one that made the field. */
static td_loc field_definition(td_context *td, const td_record *record, const td_name *field)
{
    td_record_span ancestors = td_lineage_ancestors(td, record->lineage);
    const td_noted_reference *found = NULL;
    for (size_t i = 0; i < ancestors.count && !found; i++)
        found = own_declaration(td, ancestors.items[i], field);
    if (!found)
        found = own_declaration(td, record, field);
    return found ? found->definition : TD_NOWHERE;
}

static void add_field(td_context *td, const td_mention *mention, td_noted_reference reference)
{
    const td_record *record = mention->thing;
    reference.bits = td_written_bits(&td->arena, mention->bits);
    if (!record) {
        link_pair(td, &td->journal.places, mention->name, key_of(mention->loc.begin),
                  add(td, reference));
        return;
    }
    reference.definition = field_definition(td, record, mention->name);
    if (mention->role != TD_AS_VALUE)
        reference.owner = record->loc;
    bool is_new = mention->role == TD_DEFINES && !reference.definition.begin;
    if (is_new)
        reference.definition = mention->loc;
    size_t index = add(td, reference);
    if (is_new)
        link_pair(td, &td->journal.fields, mention->name, key_of(record->loc.begin), index);
}

void td_link_outer_let(td_context *td, const td_record *record, const td_assignment *let)
{
    td_noted_reference *reference =
        linked(td, &td->journal.places, let->field, key_of(let->name_loc.begin));
    if (reference && !reference->definition.begin)
        reference->definition = field_definition(td, record, let->field);
}

/* ---- Other names ---- */

/* A look-up by string may be made many times at one place. */
static void add_def_use(td_context *td, const td_record *def, td_noted_reference reference)
{
    const void *place = key_of(reference.loc.begin);
    if (!reference.loc.begin || td_pair_find(&td->journal.places, def, place))
        return;
    reference.definition = def->loc;
    link_pair(td, &td->journal.places, def, place, add(td, reference));
}

/* Variables share one set of names, and each other kind has its own. */
static const void *namespace_of(td_reference_kind kind)
{
    bool is_variable = kind == TD_NAMES_DEFSET || kind == TD_NAMES_ITERATOR;
    return key_of(is_variable ? TD_NAMES_DEFVAR : kind);
}

void td_add_reference(td_context *td, const td_mention *mention)
{
    if (!td->journal.tracks_references)
        return;
    td_noted_reference reference = { mention->kind, mention->role, td_name_text(mention->name),
                                     .loc = mention->loc, .statement = td->task.place };
    td_pair_map *definitions = &td->journal.definitions;
    const void *thing = mention->thing ? mention->thing : mention->name;
    if (mention->kind == TD_NAMES_FIELD) {
        add_field(td, mention, reference);
    } else if (mention->kind == TD_NAMES_DEF) {
        add_def_use(td, mention->thing, reference);
    } else if (mention->role == TD_DEFINES) {
        reference.definition = mention->loc;
        link_pair(td, definitions, thing, namespace_of(mention->kind), add(td, reference));
    } else {
        const td_noted_reference *definition =
            linked(td, definitions, thing, namespace_of(mention->kind));
        if (definition) {
            reference.kind = definition->kind;
            reference.definition = definition->loc;
        }
        add(td, reference);
    }
}

void td_add_def_reference(td_context *td, const td_record *def)
{
    if (td->journal.tracks_references && def->kind == TD_RECORD_NAMED)
        add(td, (td_noted_reference){ TD_NAMES_DEF, TD_DEFINES, def->name->text, def->loc, def->loc,
                                      .statement = td->task.place });
}

void td_add_name_reference(const td_elaborator *e, const td_expr *expr, const td_value *value)
{
    td_context *td = e->td;
    if (!td->journal.tracks_references)
        return;
    td_name *name = td_symbol_name(td, expr->symbol);
    td_mention mention = { TD_NAMES_DEFVAR, TD_AS_VALUE, name, .loc = expr->loc };
    const td_template *template = value->kind == TD_VARIABLE ? value->name->template : NULL;
    if (name->local && name->local->value == value) {
        if (name->local->is_operators)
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
    td_add_reference(td, &mention);
}

void td_add_includes(td_context *td, void *unused)
{
    (void)unused;
    for (size_t *seen = &td->journal.sources_seen; *seen < td->sources.all.count; ++*seen) {
        const td_source *source = td->sources.all.items[*seen];
        if (source->include.begin)
            add(td, (td_noted_reference){ TD_NAMES_FILE, TD_AS_VALUE, source->path, source->include,
                                          td_loc_at(source->base), .statement = source->include });
    }
}

size_t td_reference_count(const td_context *td)
{
    return td->journal.references.count;
}

td_reference td_reference_at(const td_context *td, size_t index)
{
    const td_noted_reference *noted = &td->journal.references.items[index];
    return (td_reference){ .kind = noted->kind,
                           .role = noted->role,
                           .name = noted->name,
                           .place = td_excerpt_of(td, noted->loc),
                           .definition = td_excerpt_of(td, noted->definition),
                           .statement = td_excerpt_of(td, noted->statement),
                           .owner = td_locate(td, noted->owner),
                           .bits = noted->bits };
}
