/* Declaring fields and giving them values. */
#include "eval/cast.h"
#include "eval/define.h"
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/observer.h"
#include "eval/ops/operator.h"
#include "eval/spelling.h"

void td_declare_field(td_model *m, td_record *record, const td_field *field, td_loc loc)
{
    TD_OBSERVE(m, declare, record, field->name, loc);
    const td_value *unset = td_cast_for_field(td_unset(m), field->type);
    uint32_t slot = td_layout_find(record->layout, field->name);
    if (slot == TD_NO_SLOT) {
        slot = record->layout->count;
        td_record_widen(m, record, td_layout_extend(record->layout, field));
        td_add_declaration(m, record, field->name, loc);
    } else {
        const td_type *type = record->layout->fields[slot]->type;
        unset = td_cast_for_field(unset, type);
        if (!unset) {
            td_error(m, loc, "field '%s' already has type %s, and cannot become %s",
                     td_name_text(field->name), td_type_text(type), td_type_text(field->type));
            td_cite_field(m, record, field->name);
            td_abort(m);
        }
    }
    td_set_slot(record, slot, unset);
}

uint32_t td_require_field(td_model *m, const td_record *record, td_name *field, td_loc loc)
{
    uint32_t slot = td_layout_find(record->layout, field);
    if (slot != TD_NO_SLOT)
        return slot;
    td_skip_if_damaged(m, field);
    td_fail(m, loc, "'%s' has no field '%s'%s", td_quote(m, record->name), td_name_text(field),
            td_similar_field(m, (td_record_span){ &record, 1 }, field));
}

static noreturn void fail_mismatch(td_model *m, const td_record *record,
                                   const td_assignment *assignment, const td_type *type)
{
    td_error(m, assignment->value_loc, "%s '%s' has type %s, but is given %s",
             assignment->bits ? "this range of field" : "field", td_name_text(assignment->field),
             td_type_text(type), td_describe(m, assignment->value));
    td_cite_field(m, record, assignment->field);
    td_cite_value(m, record, assignment->syntax, assignment->value);
    td_abort(m);
}

static const td_value *with_bits_set(td_model *m, const td_record *record, const td_value *old,
                                     const td_assignment *assignment)
{
    if (old->kind != TD_BITS || !td_has_type(old, TD_TYPE_BITS))
        td_fail(m, assignment->name_loc,
                "field '%s' is not of a bits type, so it has no bits to set",
                td_name_text(assignment->field));
    const td_type *type = td_bits_type(m, assignment->bits->width);
    const td_value *bits = td_cast(assignment->value, type);
    if (!bits)
        fail_mismatch(m, record, assignment, type);
    return td_splice_bits(m, old, assignment->bits, bits);
}

/* NULL if values of that type cannot be joined. */
static const td_operator *joiner_for(const td_type *type)
{
    if (type->kind == TD_TYPE_LIST)
        return &td_listconcat_operator;
    if (type->kind == TD_TYPE_STRING)
        return &td_strconcat_operator;
    return type->kind == TD_TYPE_DAG ? &td_con_operator : NULL;
}

/* For `let append` and `let prepend`. */
static const td_value *joined(td_model *m, td_record *record, uint32_t slot,
                              const td_assignment *assignment)
{
    const td_type *type = record->layout->fields[slot]->type;
    const td_operator *op = joiner_for(type);
    const td_value *old = td_slot(m, record, slot);
    if (old->kind == TD_UNSET)
        return assignment->value;
    if (!op)
        td_fail(m, assignment->name_loc,
                "field '%s' has type %s; only lists, strings, code and dags can be added to",
                td_name_text(assignment->field), td_type_text(type));
    const td_value *added = td_cast(assignment->value, type);
    if (!added)
        fail_mismatch(m, record, assignment, type);

    bool appends = assignment->mode == TD_LET_APPEND;
    const td_value *operands[] = { appends ? old : added, appends ? added : old };
    return td_apply(
        &(td_call){ m, op, type, operands, 2, record, assignment->value_loc.begin, false });
}

static const td_value *assigned_value(td_model *m, td_record *record, uint32_t slot,
                                      const td_assignment *assignment)
{
    const td_value *value = assignment->value;
    if (assignment->bits)
        return with_bits_set(m, record, td_slot(m, record, slot), assignment);
    if (value->kind == TD_VARIABLE && value->name == assignment->field)
        td_fail(m, assignment->value_loc, "field '%s' cannot be set to itself",
                td_name_text(assignment->field));
    return assignment->mode == TD_LET_SET ? value : joined(m, record, slot, assignment);
}

void td_assign(td_model *m, td_record *record, const td_assignment *assignment)
{
    uint32_t slot = td_require_field(m, record, assignment->field, assignment->name_loc);
    const td_type *type = record->layout->fields[slot]->type;
    const td_value *value = td_cast_for_field(assigned_value(m, record, slot, assignment), type);
    if (!value)
        fail_mismatch(m, record, assignment, type);
    td_set_slot(record, slot, value);
    TD_OBSERVE(m, assign, record, assignment);
}
