/* Reading records. */
#include "api/context.h"
#include "model/sequence.h"

/* A span that may have to be made first. It stays empty if memory runs out. */
typedef struct span_request {
    td_model *model;
    const td_record *record;
    td_record_span result;
} span_request;

static td_record_span guarded_span(td_model *m, void (*body)(void *), const td_record *record)
{
    span_request request = { .model = m, .record = record };
    td_guard(m, body, &request);
    return request.result;
}

static void list_classes(void *argument)
{
    span_request *request = argument;
    request->result = td_sorted_classes(request->model);
}

static void list_defs(void *argument)
{
    span_request *request = argument;
    request->result = td_sorted_defs(request->model);
}

static void list_ancestors(void *argument)
{
    span_request *request = argument;
    request->result = td_lineage_ancestors(request->model, request->record->lineage);
}

static void list_descendants(void *argument)
{
    span_request *request = argument;
    request->result = td_sorted_descendants(request->model, request->record);
}

td_record_span td_classes(td_context *td)
{
    return guarded_span(td_model_in(td), list_classes, NULL);
}

td_record_span td_defs(td_context *td)
{
    return guarded_span(td_model_in(td), list_defs, NULL);
}

td_record_span td_defs_derived_from(td_context *td, const char *class_name)
{
    const td_record *class = td_find_class(td, class_name);
    return class ? guarded_span(td_model_in(td), list_descendants, class) : (td_record_span){ 0 };
}

static td_location locate(const td_record *record, td_loc loc)
{
    return td_locate(&td_context_of(record->layout->model)->syntax.sources, loc);
}

const td_record *td_find_class(const td_context *td, const char *name)
{
    const td_name *found = td_find_name(td_model_in(td), name);
    return found ? found->class : NULL;
}

const td_record *td_find_def(const td_context *td, const char *name)
{
    const td_value *string = td_find_string(td_model_in(td), name, strlen(name));
    return string ? string->named_def : NULL;
}

const char *td_record_name(const td_record *record)
{
    return record->name->text;
}

bool td_record_is_class(const td_record *record)
{
    return record->kind == TD_RECORD_CLASS;
}

bool td_record_is_anonymous(const td_record *record)
{
    return record->kind == TD_RECORD_NAMELESS || record->kind == TD_RECORD_HELPER;
}

bool td_record_is_helper(const td_record *record)
{
    return record->kind == TD_RECORD_HELPER;
}

size_t td_record_serial(const td_record *record)
{
    return record->serial;
}

td_record_span td_defs_by_serial(const td_context *td)
{
    const td_record_list *defs = &td_model_in(td)->catalog.defs;
    return (td_record_span){ defs->items, defs->count };
}

size_t td_record_layout(const td_record *record)
{
    return record->layout->number;
}

td_record_span td_record_parents(const td_record *record)
{
    return record->lineage->parents;
}

td_record_span td_record_superclasses(const td_record *record)
{
    td_model *m = record->layout->model;
    if (td_lineage_knows_ancestors(&m->catalog.lineages, record->lineage))
        return record->lineage->ancestors;
    return guarded_span(m, list_ancestors, record);
}

bool td_record_is_a(const td_record *record, const char *class_name)
{
    const td_record *class = td_find_class(td_context_of(record->layout->model), class_name);
    return class && td_span_holds(td_record_superclasses(record), class);
}

td_location td_record_location(const td_record *record, size_t index)
{
    size_t count = 0;
    for (const td_expansion *expansion = record->expansions; expansion;
         expansion = expansion->inner)
        count++;
    if (index == 0 || index > count)
        return locate(record, index ? TD_NOWHERE : record->loc);
    const td_expansion *expansion = record->expansions;
    while (count-- > index)
        expansion = expansion->inner;
    return locate(record, expansion->loc);
}

/* ---- Fields ---- */

size_t td_record_field_count(const td_record *record)
{
    return record->layout->count;
}

const td_field *td_record_field(const td_record *record, size_t index)
{
    return index < record->layout->count ? record->layout->fields[index] : NULL;
}

const td_value *td_record_value(const td_record *record, size_t index)
{
    return index < record->layout->count ? td_slot(record->layout->model, record, (uint32_t)index)
                                         : NULL;
}

const td_value *td_record_get(const td_record *record, const char *field_name)
{
    td_name *name = td_find_name(record->layout->model, field_name);
    return name ? td_record_value(record, td_layout_find(record->layout, name)) : NULL;
}

size_t td_record_position(const td_record *record, const char *field_name)
{
    td_name *name = td_find_name(record->layout->model, field_name);
    uint32_t slot = name ? td_layout_find(record->layout, name) : TD_NO_SLOT;
    return slot == TD_NO_SLOT ? SIZE_MAX : slot;
}

const uint32_t *td_record_value_keys(const td_record *record)
{
    return record->slots;
}

/* A record is fetched so far ahead, and what it points to half as far. */
enum { FETCH_DISTANCE = 8 };

static TD_IN_LINE void fetch(td_record_span records, size_t index, bool wants_slots)
{
    if (index + FETCH_DISTANCE >= records.count)
        return;
    __builtin_prefetch(records.items[index + FETCH_DISTANCE]);
    __builtin_prefetch(&records.items[index + FETCH_DISTANCE]->serial);
    const td_record *near = records.items[index + FETCH_DISTANCE / 2];
    __builtin_prefetch(&near->name->text);
    __builtin_prefetch(near->name->operands);
    if (wants_slots)
        td_fetch_slots(near);
}

void td_fetch_names(td_record_span records, size_t index)
{
    fetch(records, index, false);
}

void td_fetch_records(td_record_span records, size_t index)
{
    fetch(records, index, true);
}

const char *td_field_name(const td_field *field)
{
    return td_name_text(field->name);
}

const td_type *td_field_type(const td_field *field)
{
    return field->type;
}

bool td_field_is_marked(const td_field *field)
{
    return field->is_marked;
}

/* ---- Template arguments ---- */

size_t td_class_argument_count(const td_record *record)
{
    return td_record_is_class(record) ? record->class->template.parameters.count : 0;
}

static td_parameter parameter_at(const td_record *record, size_t index)
{
    return index < td_class_argument_count(record) ? record->class->template.parameters.items[index]
                                                   : (td_parameter){ 0 };
}

const td_field *td_class_argument(const td_record *record, size_t index)
{
    bool exists = index < td_class_argument_count(record);
    return exists ? &record->class->template.parameters.items[index].field : NULL;
}

const td_value *td_class_argument_default(const td_record *record, size_t index)
{
    td_parameter parameter = parameter_at(record, index);
    return parameter.has_default ? parameter.initial : NULL;
}

const td_value *td_class_argument_value(const td_record *record, size_t index)
{
    return parameter_at(record, index).initial;
}

td_location td_class_argument_location(const td_record *record, size_t index)
{
    return locate(record, parameter_at(record, index).loc);
}

/* ---- Helper records ---- */

static const td_value *instance_of(const td_record *record)
{
    return td_record_is_helper(record) && record->value ? record->value->instance : NULL;
}

size_t td_helper_argument_count(const td_record *record)
{
    return instance_of(record) ? instance_of(record)->operands[0]->count : 0;
}

td_named_value td_helper_argument(const td_record *record, size_t index)
{
    if (index >= td_helper_argument_count(record))
        return (td_named_value){ 0 };
    const td_value *instance = instance_of(record);
    const td_value *key = instance->operands[0]->items[index];
    td_named_value argument = { .value = instance->operands[index + 1] };
    if (key->kind == TD_STRING) {
        const td_name *name = key->as_name;
        argument.name = td_name_text(name->template->parameters.items[name->position].short_name);
    }
    return argument;
}
