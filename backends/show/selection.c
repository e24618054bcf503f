#include "backends/show/selection.h"

#include "backends/show/defaults.h"
#include "backends/support/name_checks.h"
#include "backends/support/origin.h"
#include "backends/support/pattern.h"

static bool matches_a_def(td_context *td, const char *pattern)
{
    td_record_span defs = td_defs(td);
    for (size_t i = 0; i < defs.count; i++)
        if (pattern_matches(pattern, td_record_name(defs.items[i])))
            return true;
    return false;
}

static string_list class_patterns(td_context *td, const show_query *query, pool *memory)
{
    string_list patterns = { 0 };
    for (size_t i = 0; i < query->names.count; i++) {
        const char *pattern = query->names.items[i];
        if (pattern_is_literal(pattern) || !matches_a_def(td, pattern))
            ARRAY_PUSH(memory, &patterns, pattern);
    }
    if (query->own && query->names.count == 0 && query->classes.count == 0)
        ARRAY_PUSH(memory, &patterns, "*");
    return patterns;
}

static void add_matches(td_context *td, const show_query *query, const string_list *patterns,
                        td_record_span records, pool *memory, record_list *selected)
{
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = records.items[i];
        if (patterns_admit(patterns, td_record_name(record)) &&
            classes_admit(&query->classes, record) &&
            !(query->own && (td_record_is_helper(record) ||
                             td_include_location(td, outermost_location(record)).file)))
            ARRAY_PUSH(memory, selected, record);
    }
}

static bool check_names_and_classes(td_context *td, const show_query *query, reporter *report,
                                    pool *memory)
{
    string_list names = { 0 };
    add_record_names(memory, &names, td_classes(td));
    bool ok = check_patterns(report, "class", &query->classes, &names);
    add_record_names(memory, &names, td_defs(td));
    return check_patterns(report, "record", &query->names, &names) && ok;
}

static bool check_fields(const show_query *query, const record_list *selected, reporter *report,
                         pool *memory)
{
    string_list names = { 0 };
    add_field_names(memory, &names, (td_record_span){ selected->items, selected->count });
    const char *noun = selected->count == 1 ? pool_printf(memory, "field of '%s'",
                                                          td_record_name(selected->items[0]))
                                            : "field of these records";
    return selected->count == 0 || check_patterns(report, noun, &query->fields, &names);
}

bool select_records(td_context *td, show_query *query, reporter *report, pool *memory,
                    record_list *selected)
{
    *selected = (record_list){ 0 };
    if (!check_names_and_classes(td, query, report, memory))
        return false;
    string_list for_classes = class_patterns(td, query, memory);
    if (for_classes.count > 0)
        add_matches(td, query, &for_classes, td_classes(td), memory, selected);
    add_matches(td, query, &query->names, td_defs(td), memory, selected);
    if (!check_fields(query, selected, report, memory))
        return false;

    size_t kept = 0;
    for (size_t i = 0; i < selected->count; i++)
        if (fields_admit(&query->fields, selected->items[i]))
            selected->items[kept++] = selected->items[i];
    selected->count = kept;
    if (query->changed)
        query->defaults = read_class_defaults(td, report, memory, selected);
    return true;
}

bool selects_field(const show_query *query, const td_record *record, size_t index)
{
    return patterns_admit(&query->fields, td_field_name(td_record_field(record, index))) &&
           !(query->changed && has_default_value(query->defaults, record, index));
}
