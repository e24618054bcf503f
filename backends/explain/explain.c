#include "backends/explain/explain.h"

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
    const char *hint = td_is_defined(td, TD_NEW_MULTICLASS, name) ? "; that is a multiclass"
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

/* A record's name may itself hold dots. */
static bool find_subject(td_context *td, const char *subject, reporter *report, pool *memory,
                         explanation *result)
{
    const char *dot = find_record(td, subject) ? NULL : strrchr(subject, '.');
    const char *name = dot ? pool_bytes(memory, subject, (size_t)(dot - subject)) : subject;
    result->record = find_record(td, name);
    if (!result->record)
        return report_unknown_record(td, name, report, memory);
    return !dot || find_field(dot + 1, report, memory, result);
}

bool explain(td_context *td, const char *subject, size_t depth, reporter *report,
             explanation *result)
{
    pool memory = { 0 };
    *result = (explanation){ 0 };
    if (find_subject(td, subject, report, &memory, result))
        result->trace = td_trace_record(td, result->record,
                                        result->field ? td_field_name(result->field) : NULL, depth);
    pool_free(&memory);
    return result->trace;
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
