#include "backends/show/selection.h"

#include "backends/show/defaults.h"
#include "backends/support/key_index.h"
#include "backends/support/name_checks.h"
#include "backends/support/origin.h"
#include "backends/support/pattern.h"
#include "tdgen-inspect.h"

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
    if (query->own_file && query->names.count == 0 && query->classes.count == 0)
        ARRAY_PUSH(memory, &patterns, "*");
    return patterns;
}

static bool is_defined_in(const char *file, const td_record *record)
{
    const char *place = outermost_location(record).file;
    return !td_record_is_helper(record) && place && strcmp(place, file) == 0;
}

static void add_matches(const show_query *query, const string_list *patterns,
                        td_record_span records, pool *memory, record_list *selected)
{
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = records.items[i];
        if (patterns_admit(patterns, td_record_name(record)) &&
            classes_admit(&query->classes, record) &&
            (!query->own_file || is_defined_in(query->own_file, record)))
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

static bool select_by_patterns(td_context *td, const show_query *query, reporter *report,
                               pool *memory, record_list *selected)
{
    if (!check_names_and_classes(td, query, report, memory))
        return false;
    string_list for_classes = class_patterns(td, query, memory);
    if (for_classes.count > 0)
        add_matches(query, &for_classes, td_classes(td), memory, selected);
    add_matches(query, &query->names, td_defs(td), memory, selected);
    return true;
}

static bool has_only_plain_names(const show_query *query)
{
    for (size_t i = 0; i < query->names.count; i++)
        if (!pattern_is_literal(query->names.items[i]))
            return false;
    return query->names.count > 0 && query->classes.count == 0;
}

static bool report_unknown_name(td_context *td, const char *name, reporter *report, pool *memory)
{
    td_suggestions nearest = { .wanted = name };
    td_suggest_defined(td, TD_NEW_CLASS, &nearest);
    td_suggest_defined(td, TD_NEW_DEF, &nearest);
    return report_error(report, "no record is named '%s'%s", name, did_you_mean(memory, &nearest));
}

/* Takes no longer in a large context than in a small one, which a long REPL session needs. */
static bool select_by_names(td_context *td, const show_query *query, reporter *report, pool *memory,
                            record_list *selected)
{
    record_list classes = { 0 }, defs = { 0 };
    key_index seen = { 0 };
    bool ok = true;
    for (size_t i = 0; i < query->names.count; i++) {
        const char *name = query->names.items[i];
        size_t known = seen.count;
        if (key_index_add_name(memory, &seen, name) < known)
            continue;
        const td_record *class = td_find_class(td, name), *def = td_find_def(td, name);
        if (class)
            ARRAY_PUSH(memory, &classes, class);
        if (def)
            ARRAY_PUSH(memory, &defs, def);
        if (!class && !def)
            ok = report_unknown_name(td, name, report, memory);
    }
    ARRAY_SORT(&classes, compare_record_names, NULL);
    ARRAY_SORT(&defs, compare_record_names, NULL);
    const string_list any = { 0 };
    add_matches(query, &any, (td_record_span){ classes.items, classes.count }, memory, selected);
    add_matches(query, &any, (td_record_span){ defs.items, defs.count }, memory, selected);
    return ok;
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
    bool ok = has_only_plain_names(query) ? select_by_names(td, query, report, memory, selected)
                                          : select_by_patterns(td, query, report, memory, selected);
    if (!ok || !check_fields(query, selected, report, memory))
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
