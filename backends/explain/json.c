/* Explanations as JSON, with no text cut short. docs/explain.md lists the keys. */
#include "backends/dump/json_values.h"
#include "backends/explain/explain.h"
#include "backends/show/records.h"

void json_value_members(json_writer *json, const td_value *value)
{
    if (value)
        json_value(json_key(json, "value"), value);
    else
        json_nothing(json_key(json, "value"));
    json_printed_value(json_key(json, "printable"), value);
    json_text(json_key(json, "type"), td_value_type(value) ? type_name_of(value) : NULL);
}

static void json_source_members(json_writer *json, td_excerpt source)
{
    json_location(json_key(json, "location"), source.location);
    json_bytes(json_key(json, "source"), source.text, source.length);
}

static void json_variables(json_writer *json, td_named_values variables)
{
    json_begin_array(json);
    for (size_t i = 0; i < variables.count; i++) {
        json_begin_object(json);
        json_text(json_key(json, "name"), variables.items[i].name);
        json_value_members(json, variables.items[i].value);
        json_bool(json_key(json, "default"), variables.items[i].is_default);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_step(json_writer *json, const td_step *step)
{
    static const char *const roles[] = {
        [TD_STEP_OPERAND] = "expression",
        [TD_STEP_CONDITION] = "condition",
        [TD_STEP_THEN] = "then",
        [TD_STEP_ELSE] = "else",
        [TD_STEP_ARM] = "arm",
        [TD_STEP_ROUND] = "round",
        [TD_STEP_ARGUMENT] = "argument",
        [TD_STEP_DEFAULT] = "default",
        [TD_STEP_DEFVAR] = "defvar",
        [TD_STEP_LIST] = "item",
        [TD_STEP_FIELD] = "field",
    };
    if (!step) {
        json_nothing(json);
        return;
    }
    json_begin_object(json);
    json_text(json_key(json, "role"), roles[step->role]);
    if (step->number)
        json_int(json_key(json, "number"), (int64_t)step->number);
    if (step->skipped)
        json_int(json_key(json, "skipped"), (int64_t)step->skipped);
    if (step->variables.count > 0)
        json_variables(json_key(json, "variables"), step->variables);
    json_source_members(json, step->source);
    json_value_members(json, step->value);
    json_bool(json_key(json, "cut"), step->is_cut);
    json_bool(json_key(json, "repeated"), step->is_repeated);
    json_begin_array(json_key(json, "steps"));
    for (const td_step *below = step->first; below; below = below->next)
        json_step(json, below);
    json_end_array(json);
    json_end_object(json);
}

void write_value_json(buffer *out, const td_value *value, const td_step *steps)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    json_value_members(&json, value);
    if (steps)
        json_step(json_key(&json, "trace"), steps);
    json_end_object(&json);
    buffer_char(out, '\n');
}

static void json_makers(json_writer *json, const td_maker *maker)
{
    static const char *const kinds[] = {
        [TD_BY_DEFM] = "defm", [TD_BY_MULTICLASS] = "multiclass", [TD_BY_FOREACH] = "foreach",
        [TD_BY_DEF] = "def",   [TD_BY_CLASS] = "class",           [TD_BY_INSTANCE] = "instance",
    };
    json_begin_array(json);
    for (; maker; maker = maker->next) {
        json_begin_object(json);
        json_text(json_key(json, "kind"), kinds[maker->kind]);
        json_source_members(json, maker->source);
        json_text(json_key(json, "multiclass"), maker->multiclass);
        json_variables(json_key(json, "variables"), maker->variables);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_ancestors(json_writer *json, const td_ancestor *ancestor)
{
    json_begin_array(json);
    for (; ancestor; ancestor = ancestor->next) {
        json_begin_object(json);
        json_text(json_key(json, "name"), td_record_name(ancestor->class));
        json_source_members(json, ancestor->source);
        json_location(json_key(json, "defined_at"), td_record_location(ancestor->class, 0));
        json_variables(json_key(json, "arguments"), ancestor->arguments);
        json_ancestors(json_key(json, "classes"), ancestor->first);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_bit_spans(json_writer *json, td_bit_spans spans)
{
    if (spans.count == 0) {
        json_nothing(json);
        return;
    }
    json_begin_array(json);
    for (const td_bit_span *span = spans.items; span < TD_END(spans); span++) {
        json_begin_object(json);
        json_int(json_key(json, "high"), (int64_t)(span->low + span->width - 1));
        json_int(json_key(json, "low"), (int64_t)span->low);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_change(json_writer *json, const td_change *change)
{
    static const char *const kinds[] = { [TD_CHANGE_DECLARATION] = "declaration",
                                         [TD_CHANGE_INITIALIZER] = "initializer",
                                         [TD_CHANGE_LET] = "let",
                                         [TD_CHANGE_OUTER_LET] = "outer-let" };
    static const char *const modes[] = {
        [TD_REPLACES] = "set", [TD_APPENDS] = "append", [TD_PREPENDS] = "prepend"
    };
    buffer source = { 0 };
    buffer_change_source(&source, change);
    json_begin_object(json);
    json_text(json_key(json, "kind"), kinds[change->kind]);
    json_text(json_key(json, "mode"), modes[change->mode]);
    json_text(json_key(json, "class"),
              td_record_is_class(change->owner) ? td_record_name(change->owner) : NULL);
    json_source_members(json, (td_excerpt){ change->source.location, source.bytes, source.length });
    json_bit_spans(json_key(json, "bits"), change->bits);
    json_value_members(json, change->value);
    json_bool(json_key(json, "overridden"), change->overrider);
    json_location(json_key(json, "overridden_at"),
                  change->overrider ? change->overrider->source.location : (td_location){ 0 });
    json_bit_spans(json_key(json, "surviving_bits"), change->surviving_bits);
    json_step(json_key(json, "trace"), change->steps);
    json_end_object(json);
    buffer_free(&source);
}

static void json_field_members(json_writer *json, const explanation *explained)
{
    json_text(json_key(json, "field"), td_field_name(explained->field));
    json_value(json_key(json, "value"), explained->value);
    json_printed_value(json_key(json, "printable"), explained->value);
    json_text(json_key(json, "type"), td_type_name(td_field_type(explained->field)));
    if (explained->bits.count > 0) {
        buffer selected = { 0 };
        buffer_selected_bits(&selected, explained);
        json_bit_spans(json_key(json, "bits"), explained->bits);
        json_text(json_key(json, "bits_printable"), buffer_string(&selected));
        buffer_free(&selected);
    }
    json_begin_array(json_key(json, "assignments"));
    for (const td_change *change = explained->trace.changes; change; change = change->next)
        json_change(json, change);
    json_end_array(json);
}

void write_explanation_json(buffer *out, const explanation *explained)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    json_text(json_key(&json, "record"),
              explained->record ? td_record_name(explained->record) : NULL);
    json_makers(json_key(&json, "made_by"), explained->trace.makers);
    if (explained->field)
        json_field_members(&json, explained);
    else
        json_ancestors(json_key(&json, "classes"), explained->trace.parents);
    if (explained->made.kind != MAKER_NONE)
        json_making(json_key(&json, "makes"), &explained->made);
    json_end_object(&json);
    buffer_char(out, '\n');
}
