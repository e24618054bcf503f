/* Listing what a context has defined, and taking definitions back. Values, types and layouts are
 * interned and mean the same whatever is defined, so only names and caches have to forget. */
#include "api/context.h"

static size_t definition_count(const td_context *td, td_definition_kind kind)
{
    const td_catalog *catalog = &td_model_in(td)->catalog;
    const size_t counts[TD_DEFINITION_KINDS] = {
        [TD_NEW_TYPE] = catalog->aliases.count,
        [TD_NEW_CLASS] = catalog->classes.count,
        [TD_FILLED_CLASS] = td->origins.filled_classes.count,
        [TD_NEW_MULTICLASS] = catalog->multiclasses.count,
        [TD_NEW_DEF] = catalog->defs.count,
        [TD_NEW_VARIABLE] = catalog->globals.count,
    };
    return counts[kind];
}

static td_definition record_definition(const td_record *record)
{
    return (td_definition){ .name = record->name->text, .record = record };
}

td_definition td_definition_at(const td_context *td, td_definition_kind kind, size_t index)
{
    const td_catalog *catalog = &td_model_in(td)->catalog;
    if (index >= definition_count(td, kind))
        return (td_definition){ 0 };
    switch (kind) {
    case TD_NEW_TYPE:
        return (td_definition){ .name = td_name_text(catalog->aliases.items[index]),
                                .type = catalog->aliases.items[index]->alias };
    case TD_NEW_CLASS:
        return record_definition(catalog->classes.items[index]);
    case TD_FILLED_CLASS:
        return record_definition(td->origins.filled_classes.items[index].class);
    case TD_NEW_MULTICLASS:
        return (td_definition){ .name = td_name_text(catalog->multiclasses.items[index]) };
    case TD_NEW_DEF:
        return record_definition(catalog->defs.items[index]);
    case TD_NEW_VARIABLE:
        break;
    }
    return (td_definition){ .name = td_global_name(td, index),
                            .value = td_global_value(td, index) };
}

const char *td_global_name(const td_context *td, size_t index)
{
    const td_name_list *globals = &td_model_in(td)->catalog.globals;
    return index < globals->count ? td_name_text(globals->items[index]) : NULL;
}

const td_value *td_global_value(const td_context *td, size_t index)
{
    const td_name_list *globals = &td_model_in(td)->catalog.globals;
    return index < globals->count ? globals->items[index]->global : NULL;
}

td_checkpoint td_save_checkpoint(const td_context *td)
{
    td_checkpoint checkpoint = { .macros = td->syntax.macros.count,
                                 .instances = td->origins.instances.count,
                                 .anonymous_names = td_model_in(td)->catalog.anonymous_count,
                                 .records = td_model_in(td)->catalog.record_count,
                                 .memory_used = td->budget.memory_used,
                                 .memory_excused = td->budget.memory_excused };
    for (td_definition_kind kind = 0; kind <= TD_NEW_VARIABLE; kind++)
        checkpoint.definitions[kind] = definition_count(td, kind);
    return checkpoint;
}

static void empty_class(td_context *td, const td_filled_class *filled)
{
    *filled->class = filled->record_before;
    *filled->class->class = filled->details_before;
    filled->details_before.template.implicit_name->position = 0;
    td_model_in(td)->types.convertible = (td_pair_map){ 0 };
}

static void forget_latest(td_context *td, td_definition_kind kind)
{
    td_catalog *catalog = &td_model_in(td)->catalog;
    switch (kind) {
    case TD_NEW_TYPE:
        TD_POP(catalog->aliases)->alias = NULL;
        break;
    case TD_NEW_CLASS:
        TD_POP(catalog->classes)->name->as_name->class = NULL;
        break;
    case TD_FILLED_CLASS:
        empty_class(td, &TD_POP(td->origins.filled_classes));
        break;
    case TD_NEW_MULTICLASS:
        TD_POP(catalog->multiclasses)->multiclass = NULL;
        break;
    case TD_NEW_DEF:
        td_notes(TD_POP(catalog->defs)->name)->named_def = NULL;
        break;
    case TD_NEW_VARIABLE:
        TD_POP(catalog->globals)->global = NULL;
        break;
    }
}

/* These caches go by counts, which may now come round again with other records. */
static void drop_stale_lists(td_catalog *catalog)
{
    if (catalog->sorted_classes.count > catalog->classes.count)
        catalog->sorted_classes = (td_record_span){ 0 };
    if (catalog->sorted_defs.count > catalog->defs.count)
        catalog->sorted_defs = (td_record_span){ 0 };
    if (catalog->def_lineages.count > catalog->defs.count)
        catalog->def_lineages.count = catalog->defs.count;
    catalog->lineages.epoch++;
}

void td_roll_back(td_context *td, const td_checkpoint *checkpoint)
{
    for (td_definition_kind kind = 0; kind <= TD_NEW_VARIABLE; kind++)
        while (definition_count(td, kind) > checkpoint->definitions[kind])
            forget_latest(td, kind);
    while (td->syntax.macros.count > checkpoint->macros)
        TD_POP(td->syntax.macros)->is_macro = false;
    while (td->origins.instances.count > checkpoint->instances)
        td_notes(TD_POP(td->origins.instances))->record = NULL;
    td_model_in(td)->catalog.anonymous_count = checkpoint->anonymous_names;
    td_model_in(td)->catalog.record_count = checkpoint->records;
    if (td->budget.memory_used > checkpoint->memory_used)
        td->budget.memory_excused =
            checkpoint->memory_excused + (td->budget.memory_used - checkpoint->memory_used);
    drop_stale_lists(&td_model_in(td)->catalog);
}

bool td_is_defined(const td_context *td, td_definition_kind kind, const char *name)
{
    if (kind == TD_NEW_DEF)
        return td_find_def(td, name);
    const td_name *found = td_find_name(td_model_in(td), name);
    if (!found)
        return false;
    if (kind == TD_NEW_TYPE)
        return found->alias;
    if (kind == TD_NEW_MULTICLASS)
        return found->multiclass;
    return kind == TD_NEW_VARIABLE ? found->global != NULL : found->class != NULL;
}

void td_suggest_defined(td_context *td, td_definition_kind kind, td_suggestions *suggestions)
{
    size_t count = definition_count(td, kind);
    for (size_t i = td_first_to_suggest(td_model_in(td), count); i < count; i++)
        td_suggest(suggestions, td_definition_at(td, kind, i).name);
}
