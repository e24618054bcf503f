#include "eval/spelling.h"

#include "base/suggest.h"
#include "eval/ops/operator.h"
#include "model/sequence.h"

static void offer_records(td_model *m, td_suggestions *suggestions, const td_record_list *records)
{
    for (size_t i = td_first_to_suggest(m, records->count); i < records->count; i++)
        td_suggest(suggestions, records->items[i]->name->text);
}

static void offer_names(td_model *m, td_suggestions *suggestions, const td_name_list *names)
{
    for (size_t i = td_first_to_suggest(m, names->count); i < names->count; i++)
        td_suggest(suggestions, td_name_text(names->items[i]));
}

static void offer_fields(td_suggestions *suggestions, const td_record *record)
{
    for (size_t i = 0; i < record->layout->count; i++)
        td_suggest(suggestions, td_name_text(record->layout->fields[i]->name));
}

static void offer_parameters(td_suggestions *suggestions, const td_template *template)
{
    for (size_t i = 0; i < template->parameters.count; i++)
        td_suggest(suggestions, td_name_text(template->parameters.items[i].short_name));
}

const char *td_similar_field(td_model *m, td_record_span records, const td_name *wanted)
{
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    for (size_t i = 0; i < records.count; i++)
        offer_fields(&suggestions, records.items[i]);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_def(td_model *m, const td_value *wanted)
{
    td_suggestions suggestions = { .wanted = td_c_string(wanted) };
    offer_records(m, &suggestions, &m->catalog.defs);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_class(td_model *m, const td_name *wanted)
{
    if (wanted->multiclass)
        return "; that is a multiclass, which only 'defm' and other multiclasses can use";
    if (wanted->string->named_def)
        return "; that is a def";
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    offer_records(m, &suggestions, &m->catalog.classes);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_type(td_model *m, const td_name *wanted)
{
    static const char *const built_in[] = { "bit", "bits", "code", "dag", "int", "list", "string" };
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    for (size_t i = 0; i < TD_COUNT(built_in); i++)
        td_suggest(&suggestions, built_in[i]);
    offer_records(m, &suggestions, &m->catalog.classes);
    offer_names(m, &suggestions, &m->catalog.aliases);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_multiclass(td_model *m, const td_name *wanted)
{
    if (wanted->class)
        return "; that is a class, which 'def' can use";
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    offer_names(m, &suggestions, &m->catalog.multiclasses);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_operator(td_model *m, const td_name *wanted)
{
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    for (size_t i = 0; td_operator_at(i); i++)
        td_suggest(&suggestions, td_operator_at(i)->name);
    for (size_t i = 0; i < suggestions.count; i++)
        suggestions.names[i] = td_arena_printf(&m->arena, "!%s", suggestions.names[i]);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_parameter(td_model *m, const td_template *template, const td_name *wanted)
{
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    offer_parameters(&suggestions, template);
    return td_did_you_mean(&m->arena, &suggestions);
}

const char *td_similar_value(const td_elaborator *e, const td_name *wanted)
{
    td_model *m = e->model;
    if (wanted->class)
        return td_arena_printf(&m->arena, "; that is a class, and %s<...> makes a record of it",
                               td_name_text(wanted));
    td_suggestions suggestions = { .wanted = td_name_text(wanted) };
    for (const td_local *local = e->locals; local; local = local->earlier)
        td_suggest(&suggestions, td_name_text(local->name));
    for (const td_scope *scope = e->scope; scope; scope = scope->outer) {
        if (scope->record)
            offer_fields(&suggestions, scope->record);
        if (scope->template)
            offer_parameters(&suggestions, scope->template);
    }
    offer_names(m, &suggestions, &m->catalog.globals);
    offer_records(m, &suggestions, &m->catalog.defs);
    return td_did_you_mean(&m->arena, &suggestions);
}

void td_abort_for_missing(td_model *m, td_loc loc, const char *keyword, const td_name *wanted)
{
    td_report(m, TD_MESSAGE_LATER, loc, "%s %s", keyword, td_name_text(wanted));
    td_abort(m);
}
