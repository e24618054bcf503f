#include "eval/mismatch.h"

#include "eval/evaluator.h"
#include "eval/ops/operator.h"

/* ---- Where a type is expected ---- */

void td_add_declaration(td_model *m, const td_record *record, td_name *field, td_loc loc)
{
    field->declaration =
        TD_NEW(&m->arena, td_declaration, loc, record->loc.begin, field->declaration);
}

static bool is_declared_by(const td_declaration *declaration, td_record_span records)
{
    for (size_t i = 0; i < records.count; i++)
        if (records.items[i]->loc.begin == declaration->owner)
            return true;
    return false;
}

/* The first declaration is the one that gives a field its type. */
void td_cite_field(td_model *m, const td_record *record, td_name *field)
{
    uint32_t slot = td_layout_find(record->layout, field);
    if (slot == TD_NO_SLOT)
        return;
    td_record_span ancestors = td_lineage_ancestors(m, record->lineage);
    const td_declaration *first = NULL;
    for (const td_declaration *next = field->declaration; next; next = next->earlier)
        if (next->owner == record->loc.begin || is_declared_by(next, ancestors))
            first = next;
    if (first)
        td_aside(m, first->loc, "field '%s' is declared here, with type %s", td_name_text(field),
                 td_type_text(record->layout->fields[slot]->type));
}

void td_cite_parameter(td_model *m, const td_parameter *parameter)
{
    td_aside(m, parameter->loc, "template argument '%s' is declared here, with type %s",
             td_name_text(parameter->field.name), td_type_text(parameter->field.type));
}

const td_value *td_elaborate_for(td_elaborator *e, const td_expr *expr, const td_type *expected,
                                 const td_demand *demand)
{
    const td_demand *outer = e->demand;
    e->demand = demand;
    const td_value *value = td_elaborate(e, expr, expected);
    e->demand = outer;
    return value;
}

void td_fail_expected(const td_elaborator *e, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_log_vadd(&e->model->task.log, TD_MESSAGE_ERROR, loc, format, args);
    va_end(args);
    if (e->demand && e->demand->parameter)
        td_cite_parameter(e->model, e->demand->parameter);
    else if (e->demand)
        td_cite_field(e->model, e->record, e->demand->field);
    td_abort(e->model);
}

/* ---- Where a value was found ---- */

static void cite_name(td_model *m, const td_record *record, td_name *name, const td_value *value)
{
    const td_template *template = value->kind == TD_VARIABLE ? value->name->template : NULL;
    const char *text = td_name_text(name);
    if (name->local && name->local->value == value) {
        if (!name->local->is_operator_variable)
            td_aside(m, name->local->source, "'%s' gets its value here", text);
    } else if (template) {
        if (value->name != template->implicit_name)
            td_cite_parameter(m, &template->parameters.items[value->name->position]);
    } else if (value->kind == TD_VARIABLE && record) {
        td_cite_field(m, record, name);
    } else if (name->global == value) {
        td_aside(m, name->global_source, "'%s' gets its value here", text);
    } else if (value->kind == TD_DEF) {
        td_aside(m, value->record->loc, "'%s' is defined here", text);
    }
}

/* A selection that has been folded no longer holds its record, but may spell it. */
static const td_record *spelled_record(td_model *m, const td_expr *expr)
{
    if (expr->kind == TD_EXPR_INSTANCE)
        return td_symbol_name(m, expr->symbol)->class;
    if (expr->kind != TD_EXPR_NAME)
        return NULL;
    const td_name *name = td_symbol_name(m, expr->symbol);
    const td_value *value = name->local ? name->local->value : td_find_global(name->string);
    return value && value->kind == TD_DEF ? value->record : NULL;
}

static void cite_selection(td_model *m, const td_expr *expr, const td_value *value)
{
    td_name *field = td_symbol_name(m, expr->right->symbol);
    const td_record *owner = spelled_record(m, expr->left);
    if (!owner && value->kind == TD_OPERATION && value->op == &td_field_operator) {
        td_record_span classes = value->operands[0]->type->classes;
        for (size_t i = classes.count; i-- > 0;)
            if (td_layout_find(classes.items[i]->layout, field) != TD_NO_SLOT)
                owner = classes.items[i];
    }
    if (owner)
        td_cite_field(m, owner, field);
}

void td_cite_value(td_model *m, const td_record *record, const td_expr *expr, const td_value *value)
{
    if (expr->kind == TD_EXPR_KEYWORD)
        td_cite_value(m, record, expr->right, value);
    else if (expr->kind == TD_EXPR_NAME)
        cite_name(m, record, td_symbol_name(m, expr->symbol), value);
    else if (expr->kind == TD_EXPR_FIELD)
        cite_selection(m, expr, value);
}

void td_fail_found(const td_elaborator *e, td_loc loc, const char *opening, const td_expr *expr,
                   const td_value *value)
{
    td_error(e->model, loc, "%s %s", opening, td_describe(e->model, value));
    td_cite_value(e->model, e->record, expr, value);
    td_abort(e->model);
}
