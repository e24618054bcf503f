/* The rewriters of compound values. */
#include "eval/rewrite.h"

#include "eval/define.h"
#include "model/bits.h"
#include "model/sequence.h"

/* Resolves parts `first` to `past` - 1 into `results`, and tells whether any changed. */
static TD_IN_LINE bool resolve_parts(td_resolver *r, const td_value *const *parts,
                                     const td_value **results, size_t first, size_t past)
{
    bool changed = false;
    for (size_t i = first; i < past; i++) {
        results[i] = td_resolve(r, parts[i]);
        changed |= results[i] != parts[i];
    }
    return changed;
}

static const td_value *rewrite_list(td_resolver *r, const td_value *list)
{
    td_model *m = r->model;
    td_visit visit = td_begin_visit(r, list);
    td_spend(m, list->count / 2);
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, list->count);
    if (resolve_parts(r, list->items, items, 0, list->count))
        list = td_list(list->type, items, list->count);
    td_arena_release(&m->scratch, mark);
    return td_end_visit(visit, list);
}

/* Its operator comes after its arguments. Its names are strings, and stay. */
static const td_value *rewrite_dag(td_resolver *r, const td_value *dag)
{
    td_model *m = r->model;
    td_visit visit = td_begin_visit(r, dag);
    td_spend(m, dag->count / 2);
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, dag->count);
    bool changed = false;
    for (size_t i = TD_DAG_ARGUMENTS; i < dag->count; i += 2) {
        changed |= resolve_parts(r, dag->items, items, i, i + 1);
        items[i + 1] = dag->items[i + 1];
    }
    changed |= resolve_parts(r, dag->items, items, TD_DAG_OPERATOR, TD_DAG_OPERATOR + 1);
    items[TD_DAG_OPERATOR_NAME] = dag->items[TD_DAG_OPERATOR_NAME];
    if (changed)
        dag = td_dag(m, items, dag->count);
    td_arena_release(&m->scratch, mark);
    return td_end_visit(visit, dag);
}

/* Whether a run's source has become a number of one word, which has all the bits that it needs. */
static inline bool is_in_word(const td_run *run, const td_value *source)
{
    uint32_t width = source->kind == TD_BIT ? 1 : source->count;
    return source->is_number && width <= 64 && run->from + run->width <= width;
}

/* Only a record's own pass keeps the references to unset bits, which is how an encoding comes to
 * name its operands. */
static const td_value *rewrite_bits(td_resolver *r, const td_value *bits)
{
    td_visit visit = td_begin_visit(r, bits);
    const td_run *run = td_bits_runs(bits), *past = td_bits_runs_end(bits);
    const td_value *source = td_resolve(r, run->source);

    /* Most bits come to a number of one word, which needs no builder. */
    uint64_t ones = *td_bits_ones(bits), known = *td_bits_known(bits);
    while (run < past && bits->count <= 64 && is_in_word(run, source)) {
        uint64_t mask = UINT64_MAX >> (64 - run->width) << run->at;
        ones |= (uint64_t)source->integer >> run->from << run->at & mask;
        known |= mask;
        if (++run < past)
            source = td_resolve(r, run->source);
    }
    if (run == past && known == UINT64_MAX >> (64 - bits->count))
        return td_end_visit(visit, td_bits_from_word(bits->type, ones));

    td_bits_builder builder;
    td_bits_begin_from(&builder, bits);
    *builder.ones = ones;
    *builder.known = known;
    while (run < past) {
        td_bits_put_resolved(&builder, run, source, r->kind == TD_FIELDS);
        if (++run < past)
            source = td_resolve(r, run->source);
    }
    return td_end_visit(visit, td_bits_finish(&builder));
}

static const td_value *rewrite_bit_part(td_resolver *r, const td_value *bit)
{
    td_visit visit = td_begin_visit(r, bit);
    const td_value *source = td_resolve(r, bit->operands[0]);
    if (source != bit->operands[0])
        bit = td_value_bit_at(r->model, source, (uint32_t)bit->integer);
    return td_end_visit(visit, bit);
}

/* ---- Operations ---- */

static const td_value *resolve_body(td_resolver *r, const td_value *operation)
{
    const td_value *body = operation->operands[operation->count - 1];
    td_depends from_outside = td_trailer_of(operation)->body_depends;
    if (!(from_outside & r->reach))
        return body;
    td_resolver inner;
    td_start_nested(&inner, r, from_outside, r->is_final);
    td_bound_names(operation->op, operation->operands, inner.hidden);
    return td_resolve(&inner, body);
}

static const td_value *rewrite_binder(td_resolver *r, const td_value *operation)
{
    td_visit visit = td_begin_visit(r, operation);
    const td_value *operands[TD_MAX_OPERANDS];
    size_t body = operation->count - 1;
    bool changed = resolve_parts(r, operation->operands, operands, 0, body);
    operands[body] = resolve_body(r, operation);
    if (changed || operands[body] != operation->operands[body])
        operation = td_refold(r, operation, operands, operation->count, operation->op->fold);
    return td_end_visit(visit, operation);
}

static const td_value *rewrite_operation(td_resolver *r, const td_value *operation)
{
    const td_operator *op = operation->op;
    td_arena_mark mark = td_arena_save(&r->model->scratch);
    const td_value *result =
        op->bound_count ? rewrite_binder(r, operation)
                        : td_rewrite_as(r, operation, operation->count, op->fold, op->shortcut);
    td_arena_release(&r->model->scratch, mark);
    return result;
}

const td_value *td_rewrite_clauses(td_resolver *r, const td_value *cond)
{
    td_model *m = r->model;
    td_visit visit = td_begin_visit(r, cond);
    td_spend(m, cond->count / 4);
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_value **operands = TD_ALLOC(&m->scratch, const td_value *, cond->count);
    bool changed = false;
    size_t count = 0;
    for (bool found = false; count < cond->count && !found; count += 2) {
        changed |= resolve_parts(r, cond->operands, operands, count, count + 2);
        found = td_is_true(operands[count]);
    }
    if (!m->dialect->has_lazy_cond) {
        TD_ENTER(m, frame, .kind = TD_DEAD_ARM, .loc = td_loc_at(td_trailer_of(cond)->origin));
        changed |= resolve_parts(r, cond->operands, operands, count, cond->count);
        TD_LEAVE(m, frame);
        count = cond->count;
    }
    const td_value *result = changed ? td_refold(r, cond, operands, count, cond->op->fold) : cond;
    td_arena_release(&m->scratch, mark);
    return td_end_visit(visit, result);
}

/* ---- Instances ---- */

/* Whether resolving the value comes across a variable that stays, even one that folding drops. */
static bool meets_variable(td_resolver *r, const td_value *value)
{
    if (!value || !(value->depends & TD_ON_VARIABLES))
        return false;
    td_spend(r->model, 1);
    td_check_stack(r->model);
    if (td_resolve(r, value)->depends & TD_ON_VARIABLES)
        return true;
    for (size_t i = 0; value->kind == TD_BITS && i < td_bits_run_count(value); i++)
        if (meets_variable(r, td_bits_runs(value)[i].source))
            return true;

    td_value_span parts = td_value_parts(value);
    if (value->kind == TD_OPERATION) {
        const td_operator *op = value->op;
        const td_value *shortcut =
            op->shortcut ? op->shortcut(value, td_resolve(r, parts.items[0])) : NULL;
        if (shortcut)
            return meets_variable(r, parts.items[0]) || meets_variable(r, shortcut);
        if (op->takes_clauses && r->model->dialect->has_lazy_cond)
            return false;
        parts.count -= op->bound_count != 0;
    }
    for (size_t i = 0; value->kind != TD_INSTANCE && i < parts.count; i++)
        if (meets_variable(r, parts.items[i]))
            return true;
    return false;
}

/* Arguments are resolved plainly, even in a final pass. The helper record is made at the moment
 * that they change and leave no variable behind. */
static const td_value *rewrite_instance(td_resolver *r, const td_value *instance)
{
    td_model *m = r->model;
    td_visit visit = td_begin_visit(r, instance);
    td_spend(m, instance->count / 4);
    td_resolver plain;
    if (r->is_final) {
        td_start_nested(&plain, r, r->reach, false);
        r = &plain;
    }
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_value **operands = TD_ALLOC(&m->scratch, const td_value *, instance->count);
    const td_value *result = instance;
    if (resolve_parts(r, instance->operands, operands, 0, instance->count)) {
        result = td_instance(m, instance->type, operands, instance->count,
                             td_trailer_of(instance)->origin);
        bool is_ready = !(result->depends & TD_ON_VARIABLES);
        for (size_t i = 1; is_ready && i < instance->count; i++)
            is_ready = instance->operands[i]->kind == TD_VARIABLE ||
                       !meets_variable(r, instance->operands[i]);
        if (is_ready)
            result = td_instantiate(m, result);
    }
    td_arena_release(&m->scratch, mark);
    return td_end_visit(visit, result);
}

/* A value of any other kind depends on nothing. */
td_rewriter *const td_rewriters[TD_TYPE + 1] = {
    [TD_BITS] = rewrite_bits,
    [TD_LIST] = rewrite_list,
    [TD_DAG] = rewrite_dag,
    [TD_VARIABLE] = td_rewrite_variable,
    [TD_BIT_PART] = rewrite_bit_part,
    [TD_ANONYMOUS] = td_rewrite_anonymous_name,
    [TD_OPERATION] = rewrite_operation,
    [TD_INSTANCE] = rewrite_instance,
};
