#include "eval/query.h"

#include "eval/culprit.h"
#include "eval/evaluator.h"
#include "eval/ops/operator.h"
#include "eval/resolve.h"

/* It may read a field that no other expression can, such as an encoding. */
static const td_value *answer_at_top_level(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    const td_value *value = td_resolve_finally(m, td_elaborate(e, statement->value, NULL));
    const td_value *answer = value->is_concrete ? value : td_selected_field(value);
    if (answer)
        return answer;
    td_culprit culprit = td_find_culprit(m, NULL, value);
    td_fail(m, culprit.origin >= statement->loc.begin ? td_loc_at(culprit.origin) : statement->loc,
            "this value could not be resolved: %s", culprit.reason);
}

/* The expression as it reads among the fields of one layout. */
typedef struct reading {
    td_elaborator *e;
    const td_expr *expr;
    const td_layout *layout;
    const td_value *value; /* NULL if it makes no sense there */
} reading;

static void elaborate_reading(void *argument)
{
    reading *wanted = argument;
    td_elaborator *e = wanted->e;
    td_model *m = e->model;
    td_record record = e->stand_in;
    record.layout = wanted->layout;
    record.lineage = &m->catalog.lineages.empty;
    td_scope scope;
    td_enter_scope(e, &scope, &record, NULL);
    td_name *name = m->catalog.implicit_name;
    td_add_local(e, name, td_variable(name, m->types.string))->is_operator_variable = true;
    e->record = &record;
    wanted->value = td_elaborate(e, wanted->expr, NULL);
    e->record = NULL;
    td_leave_scope(e);
}

/* A copy stands for the record, so that the expression may also name the record itself. */
static const td_value *value_in(td_model *m, const td_value *value, const td_record *record)
{
    td_record copy = *record;
    TD_ENTER(m, frame, .kind = TD_RESOLVING, .slot = TD_NO_SLOT, .record = record);
    td_resolver r;
    td_start_substitution(&r, m, &copy);
    td_binding name = { .value = record->name, .name = m->catalog.implicit_name };
    td_bind_iterator(&r, &name);
    value = td_resolve(&r, value);
    td_start_fields(&r, m, &copy, NULL);
    r.shows_unset = true;
    value = td_resolve(&r, value);
    TD_LEAVE(m, frame);
    bool is_known = value->is_concrete && value->kind != TD_UNSET && value->kind != TD_OPERATION;
    return is_known ? value : NULL;
}

static void answer_for_each(td_elaborator *e, const td_expr *expr)
{
    td_model *m = e->model;
    td_record_span records = e->question->records;
    reading *readings = TD_ZEROS(&m->scratch, reading, m->layouts.count);
    bool makes_sense = false;
    for (size_t i = 0; i < records.count; i++) {
        const td_layout *layout = records.items[i]->layout;
        reading *known = &readings[layout->number];
        if (!known->layout) {
            *known = (reading){ e, expr, layout, NULL };
            td_elaborator before = *e;
            if (!td_attempt(m, elaborate_reading, known))
                td_elaborator_restore(e, &before);
        }
        makes_sense |= known->value != NULL;
        e->question->answers[i] = known->value ? value_in(m, known->value, records.items[i]) : NULL;
    }
    if (!makes_sense && records.count)
        elaborate_reading(&readings[records.items[0]->layout->number]); /* again, to report why */
}

void td_elaborate_query(td_elaborator *e, const td_statement *statement)
{
    if (e->question->answers) {
        answer_for_each(e, statement->value);
        e->question->answer = td_unset(e->model);
    } else {
        e->question->answer = answer_at_top_level(e, statement);
    }
}
