#include "backends/support/name_checks.h"

#include "backends/support/key_index.h"
#include "backends/support/pattern.h"

void add_record_names(pool *memory, string_list *names, td_record_span records)
{
    for (size_t i = 0; i < records.count; i++)
        ARRAY_PUSH(memory, names, td_record_name(records.items[i]));
}

void add_field_names(pool *memory, string_list *names, td_record_span records)
{
    key_index layouts = { 0 };
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = records.items[i];
        size_t layout = td_record_layout(record), known = layouts.count;
        if (key_index_add(memory, &layouts, &layout, sizeof layout) < known)
            continue;
        for (size_t j = 0; j < td_record_field_count(record); j++)
            ARRAY_PUSH(memory, names, td_field_name(td_record_field(record, j)));
    }
}

static const char *nearest_names(pool *memory, const char *wanted, const string_list *names)
{
    td_suggestions nearest = { .wanted = wanted };
    key_index offered = { 0 };
    for (size_t i = 0; i < names->count; i++) {
        size_t known = offered.count;
        if (key_index_add_name(memory, &offered, names->items[i]) == known)
            td_suggest(&nearest, names->items[i]);
    }
    return did_you_mean(memory, &nearest);
}

static bool check_pattern(reporter *report, const char *noun, const char *pattern,
                          const string_list *names)
{
    for (size_t i = 0; i < names->count; i++)
        if (pattern_matches(pattern, names->items[i]))
            return true;
    pool scratch = { 0 };
    report_error(report, "no %s %s '%s'%s", noun,
                 pattern_is_literal(pattern) ? "is named" : "matches", pattern,
                 nearest_names(&scratch, pattern, names));
    pool_free(&scratch);
    return false;
}

bool check_patterns(reporter *report, const char *noun, const string_list *patterns,
                    const string_list *names)
{
    bool ok = true;
    for (size_t i = 0; i < patterns->count; i++)
        ok &= check_pattern(report, noun, patterns->items[i], names);
    return ok;
}

bool classes_admit(const string_list *patterns, const td_record *record)
{
    if (patterns->count == 0)
        return true;
    td_record_span classes = td_record_superclasses(record);
    for (size_t i = 0; i < classes.count; i++)
        if (patterns_admit(patterns, td_record_name(classes.items[i])))
            return true;
    return false;
}

bool fields_admit(const string_list *patterns, const td_record *record)
{
    for (size_t i = 0; i < td_record_field_count(record); i++)
        if (patterns_admit(patterns, td_field_name(td_record_field(record, i))))
            return true;
    return patterns->count == 0;
}
