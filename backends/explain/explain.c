#include "backends/explain/explain.h"

#include "backends/explain/bit_selection.h"
#include "backends/support/bit_labels.h"

static const td_record *find_record(const td_context *td, const char *name)
{
    const td_record *def = td_find_def(td, name);
    return def ? def : td_find_class(td, name);
}

static bool report_unknown_record(td_context *td, const char *name, reporter *report, pool *memory)
{
    td_suggestions nearest = { .wanted = name };
    td_suggest_defined(td, TD_NEW_DEF, &nearest);
    td_suggest_defined(td, TD_NEW_CLASS, &nearest);
    td_suggest_defined(td, TD_NEW_MULTICLASS, &nearest);
    const char *hint = td_is_defined(td, TD_NEW_MULTICLASS, name)
                           ? "; that is a multiclass, which has no fields"
                       : td_is_defined(td, TD_NEW_VARIABLE, name) ? "; that is a variable"
                                                                  : did_you_mean(memory, &nearest);
    return report_error(report, "no record is named '%s'%s", name, hint);
}

static bool find_field(const char *name, reporter *report, pool *memory, explanation *result)
{
    const td_record *record = result->record;
    td_suggestions nearest = { .wanted = name };
    for (size_t i = 0; i < td_record_field_count(record); i++) {
        const td_field *field = td_record_field(record, i);
        if (strcmp(td_field_name(field), name) == 0) {
            result->field = field;
            result->value = td_record_value(record, i);
            return true;
        }
        td_suggest(&nearest, td_field_name(field));
    }
    return report_error(report, "no field of '%s' is named '%s'%s", td_record_name(record), name,
                        did_you_mean(memory, &nearest));
}

/* The last dot before any range of bits, which may have dots of its own; NULL if there is none. */
static const char *find_field_dot(const char *subject)
{
    const char *brace = strrchr(subject, '{');
    return memrchr(subject, '.', brace ? (size_t)(brace - subject) : strlen(subject));
}

static bool find_field_of_record(td_context *td, const char *subject, const char *dot,
                                 reporter *report, pool *memory, explanation *result)
{
    const char *name = pool_bytes(memory, subject, (size_t)(dot - subject));
    const char *bits = dot + strcspn(dot, "{");
    result->record = find_record(td, name);
    if (!result->record)
        return report_unknown_record(td, name, report, memory);
    return find_field(pool_bytes(memory, dot + 1, (size_t)(bits - dot - 1)), report, memory,
                      result) &&
           (!*bits || read_bit_selection(memory, report, bits, result->field, &result->bits));
}

/* A record's name may itself hold dots. */
static bool find_subject(td_context *td, const char *subject, reporter *report, pool *memory,
                         explanation *result)
{
    const td_record *record = result->record = find_record(td, subject);
    if (record) {
        result->made = td_record_is_class(record) ? making_of_class(memory, td, record)
                                                  : making_of_namesake(memory, td, record);
        return true;
    }
    const char *dot = find_field_dot(subject);
    if (dot)
        return find_field_of_record(td, subject, dot, report, memory, result);
    result->made = making_of_name(memory, td, subject);
    return result->made.kind != MAKER_NONE || report_unknown_record(td, subject, report, memory);
}

bool explain(td_context *td, const char *subject, size_t depth, reporter *report, pool *memory,
             explanation *result)
{
    *result = (explanation){ 0 };
    if (!find_subject(td, subject, report, memory, result))
        return false;
    if (!result->record)
        return true;
    const td_field *field = result->field;
    const td_trace *trace =
        td_trace_record(td, result->record, field ? td_field_name(field) : NULL, depth);
    if (!trace)
        return false;
    result->trace = *trace;
    if (result->bits.count > 0)
        result->trace.changes = changes_to_bits(memory, trace->changes, result->bits,
                                                td_type_width(td_field_type(field)));
    return true;
}

void buffer_selected_bits(buffer *out, const explanation *explained)
{
    pool scratch = { 0 };
    ARRAY(bit_label) selected = { 0 };
    bool has_bits = td_value_kind_of(explained->value) == TD_VALUE_BITS;
    bit_labels whole =
        has_bits ? bit_labels_of_value(&scratch, explained->value) : (bit_labels){ 0 };
    for (size_t i = explained->bits.count; i-- > 0;) {
        td_bit_span span = explained->bits.items[i];
        for (size_t bit = span.low; bit < span.low + span.width; bit++)
            ARRAY_PUSH(&scratch, &selected,
                       has_bits ? whole.items[bit] : (bit_label){ .kind = TD_BIT_UNSET });
    }
    buffer_bit_labels(out, (bit_labels){ selected.items, selected.count });
    pool_free(&scratch);
}

void buffer_change_source(buffer *out, const td_change *change)
{
    static const char *const openings[] = {
        [TD_REPLACES] = "let ", [TD_APPENDS] = "let append ", [TD_PREPENDS] = "let prepend "
    };
    if (change->kind == TD_CHANGE_LET || change->kind == TD_CHANGE_OUTER_LET)
        buffer_text(out, openings[change->mode]);
    buffer_bytes(out, change->source.text, change->source.length);
    if (change->kind == TD_CHANGE_OUTER_LET)
        buffer_text(out, " in");
}

void buffer_bit_spans(buffer *out, td_bit_spans spans)
{
    for (size_t i = 0; i < spans.count; i++) {
        buffer_text(out, i > 0 ? ", " : "");
        buffer_bit_range(out, spans.items[i].low, spans.items[i].width);
    }
}
