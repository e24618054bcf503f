/* Operators on types and records: casts, tests, look-ups by name, and selecting a field. */
#include "base/decimal.h"
#include "eval/cast.h"
#include "eval/culprit.h"
#include "eval/observer.h"
#include "eval/ops/regex.h"
#include "eval/rewrite.h"
#include "eval/spelling.h"
#include "model/sequence.h"

#include <stdlib.h>

/* The def of that name. A def finds itself only in its final pass, when its type is complete. */
static const td_value *look_up(const td_call *call, const td_value *name)
{
    const td_record *def = td_def_named(name);
    if (def) {
        TD_MENTION(call->model, TD_NAMES_DEF, TD_BY_STRING, td_name_of(def->name),
                   td_loc_at(call->origin), def);
        return td_def_value(def);
    }
    td_evaluator_of(call->model)->unrepeatables++;
    if (call->is_final && call->record && call->record->name == name)
        return td_def_value(call->record);
    if (call->is_final || !call->record)
        td_skip_if_lost(call->model, name);
    return NULL;
}

static td_depends waits_for_final_pass(const td_type *type, const td_value *const *operands)
{
    (void)type, (void)operands;
    return TD_ON_FINAL;
}

/* ---- !cast ---- */

static const td_value *elaborate_cast(const td_site *site)
{
    const td_type *type = td_type_operand(site);
    const td_value *value = td_operand(site, 0);
    return TD_FINISH(site, type, value);
}

static const td_value *cast_to_string(td_model *m, const td_value *value)
{
    int64_t integer;
    if (value->kind == TD_DEF)
        return value->record->name;
    if (!td_as_int(value, &integer))
        return NULL;
    char room[TD_DECIMAL_SIZE];
    const char *text = td_decimal_before(room + sizeof room, integer);
    return td_string(m, text, (size_t)(room + sizeof room - text), TD_PLAIN);
}

static const td_value *cast_name_to_def(const td_call *call, const td_value *name)
{
    td_model *m = call->model;
    const td_value *def = look_up(call, name);
    if (!def && call->is_final)
        td_fail_call(call, "there is no record '%s'%s", td_quote(m, name), td_similar_def(m, name));
    if (def && !td_type_is_a(def->type, call->type))
        td_fail_call(call, "!cast expected %s, but found %s", td_type_text(call->type),
                     td_describe(m, def));
    return def;
}

static const td_value *fold_cast(const td_call *call)
{
    const td_value *value = call->operands[0];
    if (call->type->kind == TD_TYPE_RECORD && value->kind == TD_STRING)
        return cast_name_to_def(call, value);
    const td_value *string =
        call->type->kind == TD_TYPE_STRING ? cast_to_string(call->model, value) : NULL;
    return string ? string : td_convert(value, call->type);
}

static td_depends cast_waits_for(const td_type *type, const td_value *const *operands)
{
    return type->kind == TD_TYPE_RECORD && operands[0]->kind == TD_STRING ? TD_ON_FINAL : 0;
}

const char *td_why_cast_is_stuck(const td_value *cast)
{
    td_model *m = cast->type->model;
    const td_value *value = cast->operands[0];
    const char *type = td_type_text(cast->type);
    if (cast_waits_for(cast->type, cast->operands))
        return td_arena_printf(&m->arena, "there is no record '%s' at that point%s",
                               td_quote(m, value), td_similar_def(m, value));
    if (value->kind == TD_BITS && td_type_converts(value->type, cast->type))
        return td_arena_printf(&m->arena, "%s has unset bits, and so is no %s", td_show(m, value),
                               type);
    if (td_type_converts(value->type, cast->type))
        return td_arena_printf(&m->arena, "%s does not fit %s", td_show(m, value), type);
    return td_arena_printf(&m->arena, "%s cannot be cast to %s", td_describe(m, value), type);
}

/* ---- Tests ---- */

static const td_value *elaborate_isa(const td_site *site)
{
    const td_value *type = td_type_value(td_type_operand(site));
    const td_value *value = td_operand(site, 0);
    return TD_FINISH(site, site->e->model->types.integer, type, value);
}

/* A record of one class may still turn out to have any other, so a no waits for the def itself. */
static const td_value *fold_isa(const td_call *call)
{
    const td_type *wanted = call->operands[0]->type;
    const td_value *value = call->operands[1];
    if (!value->type)
        return NULL;
    if (td_type_converts(value->type, wanted))
        return td_int(call->model, 1);
    bool is_settled = wanted->kind != TD_TYPE_RECORD || value->kind == TD_DEF ||
                      (value->is_concrete && !td_type_converts(wanted, value->type));
    return is_settled ? td_int(call->model, 0) : NULL;
}

static const td_value *fold_initialized(const td_call *call)
{
    const td_value *value = call->operands[0];
    return value->is_concrete ? td_int(call->model, value->kind != TD_UNSET) : NULL;
}

static const td_value *elaborate_exists(const td_site *site)
{
    td_model *m = site->e->model;
    const td_value *type = td_type_value(td_type_operand(site));
    const td_value *name = td_exact_operand(site, 0, m->types.string);
    return TD_FINISH(site, m->types.integer, type, name);
}

static const td_value *fold_exists(const td_call *call)
{
    if (call->operands[1]->kind != TD_STRING)
        return NULL;
    const td_value *def = look_up(call, call->operands[1]);
    if (def && def->record != call->record && !td_is_visible(call->model, def->record)) {
        td_evaluator_of(call->model)->unrepeatables++;
        def = NULL;
    }
    if (!def && !call->is_final)
        return NULL;
    return td_int(call->model, def && td_type_is_a(def->type, call->operands[0]->type));
}

/* ---- !instances ---- */

static const td_value *elaborate_instances(const td_site *site)
{
    td_model *m = site->e->model;
    const td_type *type = td_type_operand(site);
    const td_value *pattern = site->expr->count ? td_exact_operand(site, 0, m->types.string)
                                                : td_string(m, ".*", 2, TD_PLAIN);
    return TD_FINISH(site, td_list_type(type), td_type_value(type), pattern);
}

typedef struct found_def {
    const char *name;
    const td_value *value;
} found_def;

static int compare_defs(const void *a, const void *b)
{
    return td_compare_numbered(((const found_def *)a)->name, ((const found_def *)b)->name);
}

/* Inside a record it waits for the final pass, so as to see every def before that one. */
static const td_value *fold_instances(const td_call *call)
{
    td_model *m = call->model;
    td_evaluator_of(m)->unrepeatables++;
    if ((call->record && !call->is_final) || call->operands[1]->kind != TD_STRING)
        return NULL;
    if (td_evaluator_of(m)->losses.has_defs)
        td_task_skip(&m->task); /* the list might lack some */
    const td_regex *regex = td_require_regex(call, call->operands[1]);
    TD_VECTOR(found_def) found = { 0 };
    const td_type *wanted = call->type->element;
    const td_class *class = wanted->classes.count ? wanted->classes.items[0]->class : NULL;
    if (class)
        td_update_descendants(m, wanted->classes.items[0]);
    for (size_t i = 0; class && i < class->descendants.count; i++) {
        const td_descendant *candidate = &class->descendants.items[i];
        td_spend(m, 1);
        if (!td_regex_may_match(regex, candidate->name_start, sizeof candidate->name_start))
            continue;
        const td_record *def = candidate->def;
        if (td_is_visible(m, def) && td_regex_search(m, regex, def->name->text, def->name->count))
            TD_PUSH(&m->scratch, found, ((found_def){ def->name->text, td_def_value(def) }));
    }
    if (found.count)
        qsort(found.items, found.count, sizeof *found.items, compare_defs);
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, found.count);
    for (size_t i = 0; i < found.count; i++)
        items[i] = found.items[i].value;
    return td_list(call->type, items, found.count);
}

/* ---- record.field ---- */

/* NULL if the def lacks the field, as one made from a class that was only declared does. */
static inline const td_value *field_of(const td_value *def, const td_value *field)
{
    uint32_t slot = td_layout_find(def->record->layout, field->as_name);
    return slot == TD_NO_SLOT ? NULL : td_slot(def->type->model, def->record, slot);
}

const td_value *td_selected_field(const td_value *value)
{
    bool selects = value->kind == TD_OPERATION && value->op == &td_field_operator &&
                   value->operands[0]->kind == TD_DEF;
    return selects ? field_of(value->operands[0], value->operands[1]) : NULL;
}

static inline const td_value *fold_field(const td_call *call)
{
    const td_value *def = call->operands[0], *field = call->operands[1];
    if (def->kind != TD_DEF)
        return NULL;
    if (def->record == call->record)
        td_fail_call(call, "'%s' cannot read its own field '%s' through its name; write just %s",
                     td_show(call->model, def), field->text, field->text);
    const td_value *value = field_of(def, field);
    return value && value->is_concrete ? value : NULL;
}

static void format_field(td_sink *sink, const td_value *operation)
{
    td_put_value(sink, operation->operands[0]);
    td_put(sink, ".");
    td_put_bare(sink, operation->operands[1]);
}

static const char *why_field_is_stuck(const td_value *operation)
{
    td_model *m = operation->type->model;
    const td_value *def = operation->operands[0], *field = operation->operands[1];
    if (def->kind != TD_DEF)
        return td_arena_printf(&m->arena, "field '%s' is read from %s", field->text,
                               def->type ? td_describe(m, def) : "a record that is unset");
    const td_value *value = field_of(def, field);
    if (!value)
        return td_arena_printf(&m->arena, "'%s' has no field '%s'", td_show(m, def), field->text);
    td_check_stack(m);
    return td_arena_printf(&m->arena, "in '%s', %.400s", td_show(m, operation),
                           td_find_culprit(m, def->record, value).reason);
}

TD_REWRITER(rewrite_field, 2, fold_field, NULL)
TD_REWRITER(rewrite_cast, 1, fold_cast, NULL)

const td_operator td_field_operator = { .fold = fold_field,
                                        .rewrite = rewrite_field,
                                        .format = format_field,
                                        .why_stuck = why_field_is_stuck };

const td_operator td_cast_operator = { "cast",
                                       1,
                                       1,
                                       elaborate_cast,
                                       .fold = fold_cast,
                                       .rewrite = rewrite_cast,
                                       .type_argument = TD_TYPE_REQUIRED,
                                       .leads_dag = true,
                                       .waits_for = cast_waits_for,
                                       .why_stuck = td_why_cast_is_stuck };

const td_operator *const td_record_operators[] = {
    &td_cast_operator,
    TD_OPERATOR("isa", 1, 1, elaborate_isa, .fold = fold_isa, .type_argument = TD_TYPE_REQUIRED,
                .is_no_default = true),
    TD_OPERATOR("initialized", 1, 1, td_elaborate_to_int, .fold = fold_initialized),
    TD_OPERATOR("exists", 1, 1, elaborate_exists, .fold = fold_exists,
                .type_argument = TD_TYPE_REQUIRED, .waits_for = waits_for_final_pass,
                .is_no_default = true),
    TD_OPERATOR("instances", 0, 1, elaborate_instances, .fold = fold_instances,
                .type_argument = TD_TYPE_REQUIRED, .waits_for = waits_for_final_pass,
                .is_no_default = true),
    NULL,
};
