#include "backends/show/makings.h"

#include "backends/support/budget.h"
#include "backends/support/key_index.h"
#include "backends/support/origin.h"

const char *maker_keyword(maker_kind kind)
{
    static const char *const keywords[] = { [MAKER_NONE] = "",
                                            [MAKER_CLASS] = "class",
                                            [MAKER_MULTICLASS] = "multiclass",
                                            [MAKER_DEFM] = "defm" };
    return keywords[kind];
}

td_location statement_of(const td_record *record)
{
    td_multiclass_step outermost = td_record_multiclass(record, 0);
    return outermost.multiclass ? outermost.location : outermost_location(record);
}

static int compare_serials(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(td_record_serial(*(const td_record *const *)left),
                           td_record_serial(*(const td_record *const *)right));
}

making making_of_class(pool *memory, td_context *td, const td_record *class)
{
    making made = { MAKER_CLASS, td_record_name(class), td_record_location(class, 0), { 0 } };
    td_record_span defs = td_defs_derived_from(td, made.name);
    for (size_t i = 0; i < defs.count; i++)
        if (!td_record_is_helper(defs.items[i]))
            ARRAY_PUSH(memory, &made.defs, defs.items[i]);
    ARRAY_SORT(&made.defs, compare_serials, NULL);
    return made;
}

/* ---- Multiclasses ---- */

static bool came_through(const td_record *def, const char *multiclass)
{
    td_multiclass_step step;
    for (size_t i = 0; (step = td_record_multiclass(def, i)).multiclass; i++)
        if (strcmp(step.multiclass, multiclass) == 0)
            return true;
    return false;
}

static making making_of_multiclass(pool *memory, td_context *td, const char *name)
{
    making made = { .kind = MAKER_MULTICLASS, .name = name };
    for (size_t i = 0; i < td_reference_count(td) && !made.location.file; i++) {
        td_reference met = td_reference_at(td, i);
        if (met.kind == TD_NAMES_MULTICLASS && met.role == TD_DEFINES &&
            strcmp(met.name, name) == 0)
            made.location = met.place.location;
    }
    td_record_span defs = td_defs_by_serial(td);
    budget_spend(defs.count);
    for (size_t i = 0; i < defs.count; i++)
        if (came_through(defs.items[i], name))
            ARRAY_PUSH(memory, &made.defs, defs.items[i]);
    return made;
}

/* ---- Defms ---- */

static bool binds_name(const td_maker *maker, const char *name)
{
    for (size_t i = 0; i < maker->variables.count; i++) {
        const char *value = td_value_string(maker->variables.items[i].value);
        if (strcmp(maker->variables.items[i].name, "NAME") == 0 && value &&
            strcmp(value, name) == 0)
            return true;
    }
    return false;
}

/* Where a defm of that name stands among the def's makers; no file if there is none. The name of
 * one inside a loop or a multiclass takes a trace to work out, which is done only if `may_trace`.
 */
static td_location find_defm(td_context *td, const td_record *def, const char *name, bool may_trace)
{
    bool has_computed_name = false;
    td_multiclass_step step;
    for (size_t i = 0; (step = td_record_multiclass(def, i)).multiclass; i++) {
        if (step.is_defm && step.name && strcmp(step.name, name) == 0)
            return step.location;
        has_computed_name |= step.is_defm && !step.name;
    }
    const td_trace *trace =
        has_computed_name && may_trace ? td_trace_record(td, def, NULL, 0) : NULL;
    size_t index = 0;
    for (const td_maker *maker = trace ? trace->makers : NULL; maker; maker = maker->next) {
        if (maker->kind == TD_BY_DEFM && binds_name(maker, name))
            return td_record_multiclass(def, index).location;
        index += maker->multiclass != NULL;
    }
    return (td_location){ 0 };
}

static bool passes_a_line_of(const td_record *def, const key_index *lines)
{
    td_multiclass_step step;
    for (size_t i = 0; lines->count > 0 && (step = td_record_multiclass(def, i)).multiclass; i++)
        if (key_index_find(lines, &step.location.line_text, sizeof(char *)) != KEY_ABSENT)
            return true;
    return false;
}

/* Tracing every def would be slow. The defs that bear the name lead to the statement, and then only
 * those that came through it are traced. */
static making making_of_defm(pool *memory, td_context *td, const char *name)
{
    making made = { .name = name };
    key_index lines = { 0 };
    size_t count = td_defs_by_serial(td).count;
    budget_spend(count);
    for (size_t i = 0; i < count; i++) {
        const td_record *def = td_defs_by_serial(td).items[i];
        td_location place =
            strstr(td_record_name(def), name) ? find_defm(td, def, name, true) : (td_location){ 0 };
        if (place.file)
            key_index_add(memory, &lines, &place.line_text, sizeof(char *));
    }
    for (size_t i = 0; i < count; i++) {
        const td_record *def = td_defs_by_serial(td).items[i];
        td_location place = find_defm(td, def, name, passes_a_line_of(def, &lines));
        if (!place.file)
            continue;
        if (made.kind == MAKER_NONE)
            made.location = place;
        made.kind = MAKER_DEFM;
        ARRAY_PUSH(memory, &made.defs, def);
    }
    return made;
}

making making_of_name(pool *memory, td_context *td, const char *name)
{
    if (td_is_defined(td, TD_NEW_MULTICLASS, name))
        return making_of_multiclass(memory, td, name);
    bool has_multiclasses = td_definition_at(td, TD_NEW_MULTICLASS, 0).name != NULL;
    return has_multiclasses ? making_of_defm(memory, td, name) : (making){ 0 };
}

making making_of_namesake(pool *memory, td_context *td, const td_record *def)
{
    const char *name = td_record_name(def);
    return find_defm(td, def, name, true).file ? making_of_defm(memory, td, name) : (making){ 0 };
}
