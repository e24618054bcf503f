#include "backends/show/selection.h"

#include "backends/show/defaults.h"
#include "backends/support/budget.h"
#include "backends/support/name_checks.h"
#include "backends/support/pattern.h"

static bool is_defined_in(const char *file, const td_record *record)
{
    const char *place = statement_of(record).file;
    return !td_record_is_helper(record) && place && strcmp(place, file) == 0;
}

static bool report_unknown_name(td_context *td, const char *name, reporter *report, pool *memory)
{
    td_suggestions nearest = { .wanted = name };
    td_suggest_defined(td, TD_NEW_CLASS, &nearest);
    td_suggest_defined(td, TD_NEW_DEF, &nearest);
    td_suggest_defined(td, TD_NEW_MULTICLASS, &nearest);
    return report_error(report, "no record is named '%s'%s", name, did_you_mean(memory, &nearest));
}

/* What the names find, before the other conditions. */
typedef struct candidates {
    record_list classes, defs;
} candidates;

/* Finding a def takes no longer in a large context than in a small one, as a REPL session needs. */
static bool add_by_name(td_context *td, show_query *query, const char *name, reporter *report,
                        pool *memory, candidates *found)
{
    const td_record *class = td_find_class(td, name), *def = td_find_def(td, name);
    if (def)
        ARRAY_PUSH(memory, &found->defs, def);
    if (class) {
        ARRAY_PUSH(memory, &found->classes, class);
        ARRAY_PUSH(memory, &query->makings, making_of_class(memory, td, class));
    }
    if (class || def)
        return true;
    making made = making_of_name(memory, td, name);
    if (made.kind == MAKER_NONE)
        return report_unknown_name(td, name, report, memory);
    ARRAY_PUSH(memory, &query->makings, made);
    for (size_t i = 0; i < made.defs.count; i++)
        ARRAY_PUSH(memory, &found->defs, made.defs.items[i]);
    return true;
}

/* False if there is none. */
static bool add_matches(pool *memory, const char *pattern, td_record_span records,
                        record_list *found)
{
    size_t before = found->count;
    budget_spend(records.count);
    for (size_t i = 0; i < records.count; i++)
        if (pattern_matches(pattern, td_record_name(records.items[i])))
            ARRAY_PUSH(memory, found, records.items[i]);
    return found->count > before;
}

static bool add_by_pattern(td_context *td, const char *pattern, reporter *report, pool *memory,
                           candidates *found)
{
    if (add_matches(memory, pattern, td_defs(td), &found->defs) ||
        add_matches(memory, pattern, td_classes(td), &found->classes))
        return true;
    string_list names = { 0 };
    add_record_names(memory, &names, td_classes(td));
    add_record_names(memory, &names, td_defs(td));
    return check_patterns(report, "record", &(string_list){ &pattern, 1, 1 }, &names);
}

static bool find_candidates(td_context *td, show_query *query, reporter *report, pool *memory,
                            candidates *found)
{
    string_list class_names = { 0 };
    if (query->classes.count > 0)
        add_record_names(memory, &class_names, td_classes(td));
    bool ok = check_patterns(report, "class", &query->classes, &class_names);
    if (query->names.count == 0) {
        add_matches(memory, "*", td_defs(td), &found->defs);
        if (query->own_file && query->classes.count == 0)
            add_matches(memory, "*", td_classes(td), &found->classes);
        return ok;
    }
    for (size_t i = 0; i < query->names.count; i++) {
        const char *name = query->names.items[i];
        if (pattern_is_literal(name))
            ok &= add_by_name(td, query, name, report, memory, found);
        else
            ok &= add_by_pattern(td, name, report, memory, found);
    }
    ARRAY_SORT(&found->classes, compare_record_names, NULL);
    ARRAY_SORT(&found->defs, compare_record_names, NULL);
    return ok;
}

/* `found` is sorted, so that repeats stand together. */
static void add_admitted(const show_query *query, const record_list *found, pool *memory,
                         record_list *selected)
{
    for (size_t i = 0; i < found->count; i++) {
        const td_record *record = found->items[i];
        if ((i == 0 || record != found->items[i - 1]) && classes_admit(&query->classes, record) &&
            (!query->own_file || is_defined_in(query->own_file, record)))
            ARRAY_PUSH(memory, selected, record);
    }
}

static bool keep_where(td_context *td, const char *condition, reporter *report, pool *memory,
                       record_list *selected)
{
    const td_value **values = POOL_ARRAY(memory, const td_value *, selected->count);
    td_query query = { .name = "<where>", .text = condition, .length = strlen(condition) };
    bool ok =
        td_evaluate_each(td, &query, (td_record_span){ selected->items, selected->count }, values);
    size_t kept = 0;
    for (size_t i = 0; ok && i < selected->count; i++) {
        int64_t truth = 0;
        const td_type *type = values[i] ? td_value_type(values[i]) : NULL;
        if (type && td_type_kind_of(type) != TD_TYPE_BIT && td_type_kind_of(type) != TD_TYPE_BITS &&
            td_type_kind_of(type) != TD_TYPE_INT)
            return report_error(report, "--where needs a bit or a number, but '%s' is of type %s",
                                condition, td_type_name(type));
        if (td_value_int(values[i], &truth) && truth)
            selected->items[kept++] = selected->items[i];
    }
    selected->count = kept;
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
    candidates found = { 0 };
    if (!find_candidates(td, query, report, memory, &found))
        return false;
    if (query->conditions.count == 0)
        add_admitted(query, &found.classes, memory, selected);
    add_admitted(query, &found.defs, memory, selected);
    if (!check_fields(query, selected, report, memory))
        return false;
    for (size_t i = 0; i < query->conditions.count; i++)
        if (!keep_where(td, query->conditions.items[i], report, memory, selected))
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

bool query_needs_origins(const td_context *td, const show_query *query)
{
    for (size_t i = 0; i < query->names.count; i++) {
        const char *name = query->names.items[i];
        if (pattern_is_literal(name) && !td_find_class(td, name) && !td_find_def(td, name))
            return true;
    }
    return false;
}

bool selects_field(const show_query *query, const td_record *record, size_t index)
{
    return patterns_admit(&query->fields, td_field_name(td_record_field(record, index))) &&
           !(query->changed && has_default_value(query->defaults, record, index));
}
