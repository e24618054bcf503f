#include "backends/diff/comparison.h"
#include "backends/support/name_checks.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

bool diff_side_read(diff_side *side, td_context *td, const diff_options *options, reporter *report)
{
    *side = (diff_side){ .td = td };
    side->model = target_new(td, report, &side->memory);
    side->contents = contents_read(&side->memory, td, &options->filter, NULL);
    contents_digest_named(side->contents);
    bool has_instrs = options->instrs &&
                      (!options->admits_any_root || td_defs_derived_from(td, "Target").count > 0);
    if (has_instrs) {
        side->instrs = target_instrs_of(side->model);
        side->encodings = side->instrs ? target_encodings_of(side->model) : NULL;
        if (side->encodings && target_has_rules(side->model) && !target_rules_of(side->model))
            return false;
    }
    const table_set *tables =
        options->tables ? tables_read(td, side->model, report, &side->memory) : NULL;
    side->grids = tables ? grids_of(&side->memory, tables) : NULL;
    return (!has_instrs || side->encodings) && (!options->tables || tables);
}

/* The list is replaced rather than edited, since the options share it. */
static bool keep_unmatched(pool *memory, reporter *report, const char *noun, string_list *patterns,
                           const string_list *names)
{
    string_list unmatched = { 0 };
    for (size_t i = 0; i < patterns->count; i++)
        if (!check_patterns(report, noun, &(string_list){ &patterns->items[i], 1, 1 }, names))
            ARRAY_PUSH(memory, &unmatched, patterns->items[i]);
    *patterns = unmatched;
    return unmatched.count == 0;
}

/* A misspelt filter would make any two sides look the same. */
bool diff_check_filter(pool *memory, diff_side *const sides[SIDES], const diff_options *options,
                       diff_filter *unmatched, reporter *report)
{
    const diff_filter *filter = unmatched;
    td_record_span classes[SIDES] = { td_classes(sides[OLD]->td), td_classes(sides[NEW]->td) };
    td_record_span defs[SIDES] = { td_defs_by_serial(sides[OLD]->td),
                                   td_defs_by_serial(sides[NEW]->td) };
    pool scratch = { 0 };
    string_list class_names = { 0 }, def_names = { 0 }, field_names = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        if (filter->classes.count > 0)
            add_record_names(&scratch, &class_names, classes[s]);
        if (filter->records.count > 0)
            add_record_names(&scratch, &def_names, defs[s]);
        if (filter->fields.count > 0 || filter->ignored_fields.count > 0)
            add_field_names(&scratch, &field_names, defs[s]);
    }
    if (options->instrs) {
        ARRAY_PUSH(&scratch, &field_names, OPERANDS_FIELD);
        ARRAY_PUSH(&scratch, &field_names, RULES_FIELD);
    }
    bool ok = keep_unmatched(memory, report, "class", &unmatched->classes, &class_names);
    ok &= keep_unmatched(memory, report, "record", &unmatched->records, &def_names);
    ok &= keep_unmatched(memory, report, "field", &unmatched->fields, &field_names);
    ok &= keep_unmatched(memory, report, "field", &unmatched->ignored_fields, &field_names);
    pool_free(&scratch);
    return ok;
}

static void add_section(pool *memory, diff_result *result, section made)
{
    section_sort(&made);
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        result->found.of_kind[kind] += made.found.of_kind[kind];
    ARRAY_PUSH(memory, &result->sections, made);
}

static bool counts_as_difference(finding_kind kind, const diff_options *options)
{
    if (kind == FOUND_RESHAPED)
        return options->strict;
    return kind != FOUND_REORDERED || options->order;
}

/* For a comparer that has matched the named defs. */
static diff_result compare_sections(comparer *c, const diff_options *options)
{
    match_nameless_defs(c);
    diff_result result = { .options = options };
    bool has_instrs = c->side[OLD]->instrs && c->side[NEW]->instrs;
    if (options->records || (options->instrs && !has_instrs))
        add_section(c->memory, &result, compare_records(c));
    if (options->tables)
        add_section(c->memory, &result, compare_tables(c));
    if (has_instrs)
        add_section(c->memory, &result, compare_instrs(c));
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        if (result.found.of_kind[kind] > 0 && counts_as_difference(kind, options))
            result.differs = true;
    return result;
}

static comparer begin_comparing(pool *memory, diff_side *const sides[SIDES],
                                const diff_filter *filter)
{
    comparer c = { .memory = memory,
                   .side = { sides[OLD], sides[NEW] },
                   .contents = { sides[OLD]->contents, sides[NEW]->contents },
                   .filter = filter };
    contents_resolve_cycles(c.contents);
    match_named_defs(&c);
    return c;
}

diff_result diff_compare(pool *memory, diff_side *const sides[SIDES], const diff_options *options)
{
    comparer c = begin_comparing(memory, sides, &options->filter);
    bool has_renames = options->renames && match_renamed_defs(&c);
    diff_result result = compare_sections(&c, options);
    if (!has_renames || result.differs)
        return result;

    /* A filter can leave out a renamed def, yet admit a reference to it. That is a difference. */
    c = begin_comparing(memory, sides, &options->filter);
    return compare_sections(&c, options);
}
