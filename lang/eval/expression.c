/* Elaborating types and expressions. Operators type themselves: see ops/. */
#include "eval/cast.h"
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/observer.h"
#include "eval/ops/operator.h"
#include "eval/spelling.h"
#include "eval/template.h"
#include "model/bits.h"
#include "model/sequence.h"

/* Whether a name that is not local means a def or global, or its own spelling. */
typedef enum name_mode { AS_VALUE, AS_WORD } name_mode;

static const td_value *elaborate(td_elaborator *e, const td_expr *expr, const td_type *expected,
                                 name_mode mode);

static const td_type *named_type(td_model *m, const td_type_syntax *syntax)
{
    td_name *name = td_symbol_name(m, syntax->name);
    td_skip_if_damaged(m, name);
    if (!name->alias && !name->class) {
        td_error(m, syntax->loc, "there is no class or type '%s'%s", td_name_text(name),
                 td_similar_type(m, name));
        td_abort_for_missing(m, syntax->loc, "class", name);
    }
    TD_MENTION(m, name->alias ? TD_NAMES_TYPE : TD_NAMES_CLASS, TD_AS_TYPE, name, syntax->loc);
    return name->alias ? name->alias : name->class->class->type;
}

const td_type *td_elaborate_type(td_elaborator *e, const td_type_syntax *syntax)
{
    td_model *m = e->model;
    switch (syntax->kind) {
    case TD_TYPE_BIT:
        return m->types.bit;
    case TD_TYPE_INT:
        return m->types.integer;
    case TD_TYPE_STRING:
        return m->types.string;
    case TD_TYPE_DAG:
        return m->types.dag;
    case TD_TYPE_RECORD:
        return named_type(m, syntax);
    case TD_TYPE_BITS:
        if (syntax->width < 0)
            td_fail(m, syntax->loc, "the width of a bits type cannot be negative");
        return td_bits_type(m, (uint64_t)syntax->width);
    case TD_TYPE_LIST:
        break;
    }
    td_nest(e, syntax->loc);
    const td_type *element = td_elaborate_type(e, syntax->element);
    e->nesting--;
    return td_list_type(element);
}

/* Applies an operator that the grammar spells in its own way. */
static const td_value *apply(td_elaborator *e, const td_expr *expr, const td_operator *op,
                             const td_type *type, const td_value *left, const td_value *right)
{
    const td_value *operands[] = { left, right };
    return td_finish(&(td_site){ e, op, expr, NULL }, type, operands, right ? 2 : 1);
}

/* ---- Names and literals ---- */

/* A def may name itself; the look-up waits until it is complete. */
TD_OUT_OF_LINE static const td_value *own_name(td_elaborator *e, const td_expr *expr, td_name *name)
{
    td_model *m = e->model;
    td_record *def = e->record;
    if (!def || def->kind != TD_RECORD_NAMED || e->multiclass || def->name != name->string) {
        td_skip_if_lost(m, name->string);
        td_error(m, expr->loc, "'%s' is not defined%s", td_name_text(name),
                 td_similar_value(e, name));
        td_abort_for_missing(m, expr->loc, "def", name);
    }
    return td_operation(m, &td_cast_operator, td_lineage_type(m, def->lineage), &name->string, 1,
                        expr->loc.begin);
}

static const td_value *elaborate_name(td_elaborator *e, const td_expr *expr, name_mode mode)
{
    const td_value *string = td_symbol_string(e->model, expr->symbol);
    const td_value *value = string->as_name ? td_find_in_scope(e, string->as_name) : NULL;
    if (value)
        return value;
    if (mode == AS_WORD) {
        if (string->as_name) /* it may have been meant as a variable that was lost */
            td_skip_if_damaged(e->model, string->as_name);
        return string;
    }
    value = td_find_global(string);
    return value ? value : own_name(e, expr, td_name_of(string));
}

/* In scratch memory. */
static const td_value **elaborate_items(td_elaborator *e, const td_expr *expr,
                                        const td_type *expected)
{
    const td_value **values = TD_ALLOC(&e->model->scratch, const td_value *, expr->count);
    size_t count = 0;
    for (const td_expr *item = expr->items; item; item = item->next)
        values[count++] = td_elaborate(e, item, expected);
    return values;
}

/* Bits, and a variable of a bits type, give all their bits; any other item gives one. */
static bool spreads(const td_value *value)
{
    return value->kind == TD_BITS ||
           (value->kind == TD_VARIABLE && td_has_type(value, TD_TYPE_BITS));
}

static uint32_t width_of(const td_value *item)
{
    return spreads(item) ? item->type->width : 1;
}

static const td_value *elaborate_bits(td_elaborator *e, const td_expr *expr)
{
    td_model *m = e->model;
    const td_value **items = elaborate_items(e, expr, NULL);
    uint64_t width = 0;
    size_t count = 0;
    for (const td_expr *item = expr->items; item; item = item->next) {
        const td_value *value = items[count];
        const td_value *bits = spreads(value) ? value : td_cast(value, m->types.bit);
        if (!bits)
            td_fail_found(e, item->loc, "expected a bit, or bits known by name, but found", item,
                          value);
        items[count++] = bits;
        width += width_of(bits);
    }

    /* The last item is the least significant, and a builder starts from there. */
    td_bits_builder builder;
    td_bits_begin(&builder, td_bits_type(m, width));
    uint32_t at = 0;
    for (size_t i = count; i-- > 0;) {
        if (spreads(items[i]))
            td_bits_put(&builder, at, items[i], 0, width_of(items[i]));
        else
            td_bits_put_whole(&builder, at, items[i]);
        at += width_of(items[i]);
    }
    return td_bits_finish(&builder);
}

/* NULL if no item has a type. */
static const td_type *common_item_type(const td_elaborator *e, const td_expr *list,
                                       const td_value **values)
{
    const td_type *common = NULL;
    for (const td_expr *item = list->items; item; item = item->next, values++) {
        const td_type *type = (*values)->type;
        if (!type)
            continue;
        if (common)
            type = td_common_type(common, type);
        if (!type)
            td_fail_found(e, item->loc,
                          td_arena_printf(&e->model->arena,
                                          "this list holds items of type %s, but here is",
                                          td_type_text(common)),
                          item, *values);
        common = type;
    }
    return common;
}

static void require_item_type(const td_elaborator *e, const td_expr *list, const td_type *found,
                              const td_type *wanted)
{
    if (found && wanted && !td_type_converts(found, wanted))
        td_fail_expected(e, list->loc, "expected a list of %s, but found a list of %s",
                         td_type_text(wanted), td_type_text(found));
}

static const td_value *elaborate_list(td_elaborator *e, const td_expr *expr,
                                      const td_type *expected)
{
    td_model *m = e->model;
    if (expected && expected->kind != TD_TYPE_LIST)
        td_fail_expected(e, expr->loc, "expected %s, but found a list", td_type_text(expected));
    const td_type *wanted = expected ? expected->element : NULL;
    const td_value **items = elaborate_items(e, expr, wanted);
    const td_type *element = common_item_type(e, expr, items);
    if (expr->type) {
        const td_type *stated = td_elaborate_type(e, expr->type);
        const td_demand *demand = e->demand;
        e->demand = NULL; /* the list itself calls for this type */
        require_item_type(e, expr, element, stated);
        e->demand = demand;
        element = stated;
    }
    require_item_type(e, expr, element, wanted);
    if (!element && !wanted)
        td_fail(m, expr->loc,
                "the type of this list's items is not known; state it, as in []<int>");
    return td_list(td_list_type(element ? element : wanted), items, expr->count);
}

static bool can_lead_dag(td_model *m, const td_expr *expr)
{
    while (expr->kind == TD_EXPR_TAGGED || expr->kind == TD_EXPR_PASTE ||
           expr->kind == TD_EXPR_FIELD || expr->kind == TD_EXPR_BIT_SLICE ||
           expr->kind == TD_EXPR_LIST_SLICE)
        expr = expr->left;
    if (expr->kind == TD_EXPR_OPERATOR)
        return td_find_operator(m, expr)->leads_dag;
    return expr->kind == TD_EXPR_NAME || expr->kind == TD_EXPR_INSTANCE ||
           expr->kind == TD_EXPR_UNSET || expr->kind == TD_EXPR_LIST;
}

static const td_value *elaborate_dag(td_elaborator *e, const td_expr *expr)
{
    td_model *m = e->model;
    if (!can_lead_dag(m, expr->items))
        td_fail(m, expr->items->loc,
                "a dag must start with a name, '?', a list, !cast or !getdagop");
    const td_value **items = TD_ALLOC(&m->scratch, const td_value *, 2 * (size_t)expr->count);
    const td_value **next = items;
    for (const td_expr *item = expr->items; item; item = item->next) {
        bool is_tagged = item->kind == TD_EXPR_TAGGED;
        *next++ = td_elaborate(e, is_tagged ? item->left : item, NULL);
        *next++ = is_tagged ? td_symbol_string(m, item->symbol) : NULL;
    }
    return td_dag(m, items, 2 * (size_t)expr->count);
}

/* Arguments are keyed as written, so that A<1> and A<x = 1> make two records. */
static const td_value *elaborate_instance(td_elaborator *e, const td_expr *expr)
{
    td_model *m = e->model;
    td_parent parent = td_elaborate_parent(e, expr, TD_AS_INSTANCE);
    const td_class *class = parent.class->class;
    size_t count = parent.arguments.count;
    const td_value **keys = TD_ALLOC(&m->scratch, const td_value *, count);
    const td_value **operands = TD_ALLOC(&m->scratch, const td_value *, count + 1);
    for (size_t i = 0; i < count; i++) {
        td_argument argument = parent.arguments.items[i];
        keys[i] = argument.is_named
                      ? class->template.parameters.items[argument.position].field.name->string
                      : td_int(m, argument.position);
        operands[i + 1] = argument.value;
    }
    operands[0] = td_list(td_list_type(m->types.integer), keys, count);
    const td_value *instance = td_instance(m, class->type, operands, count + 1, expr->loc.begin);
    return instance->depends & TD_ON_VARIABLES ? instance : td_instantiate(m, instance);
}

/* ---- Suffixes and pastes ---- */

static const td_value *select_field(td_elaborator *e, const td_expr *expr, const td_value *base)
{
    td_model *m = e->model;
    td_name *name = td_symbol_name(m, expr->right->symbol);
    if (expr->left->kind == TD_EXPR_NAME && base == td_symbol_string(m, expr->left->symbol) &&
        !td_find_in_scope(e, td_name_of(base)) && td_find_global(base) != base)
        td_fail(m, expr->right->loc,
                "only a record has fields, but found %s: after '#' and in a def's name, a name "
                "that is not local is read as its own spelling; write !cast<string>(%s.%s)",
                td_describe(m, base), td_quote(m, base), td_name_text(name));
    if (!td_has_type(base, TD_TYPE_RECORD))
        td_fail_found(e, expr->right->loc, "only a record has fields, but found", expr->left, base);

    const td_record *def = base->kind == TD_DEF ? base->record : NULL;
    td_record_span owners = def ? (td_record_span){ &def, 1 } : base->type->classes;
    for (size_t i = 0; i < owners.count; i++) {
        const td_layout *layout = owners.items[i]->layout;
        uint32_t slot = td_layout_find(layout, name);
        if (slot == TD_NO_SLOT)
            continue;
        TD_MENTION(m, TD_NAMES_FIELD, TD_AS_VALUE, name, expr->right->loc, owners.items[i]);
        return apply(e, expr, &td_field_operator, layout->fields[slot]->type, base, name->string);
    }
    td_fail(m, expr->right->loc, "%s has no field '%s'%s", td_describe(m, base), td_name_text(name),
            td_similar_field(m, owners, name));
}

static const td_value *require_index(td_elaborator *e, const td_expr *expr, bool may_be_list)
{
    const td_value *value = td_elaborate(e, expr, NULL);
    const td_type *integer = e->model->types.integer;
    if (value->type != integer && !(may_be_list && value->type == td_list_type(integer)))
        td_fail_found(e, expr->loc,
                      may_be_list ? "a list's index must be an int or a list<int>, but found"
                                  : "a list's index must be an int, but found",
                      expr, value);
    return value;
}

static const td_value *elaborate_index(td_elaborator *e, const td_expr *piece)
{
    if (piece->kind != TD_EXPR_RANGE)
        return require_index(e, piece, true);
    const td_value *first = require_index(e, piece->left, false);
    return apply(e, piece, &td_interval_operator, td_list_type(first->type), first,
                 require_index(e, piece->right, false));
}

/* Neighbouring single indices form a list, and all the lists are joined from the left. */
static const td_value *select_items(td_elaborator *e, const td_expr *expr, const td_value *list)
{
    td_model *m = e->model;
    if (!td_has_type(list, TD_TYPE_LIST))
        td_fail_found(e, expr->items->loc, "only a list has items, but found", expr->left, list);
    const td_value **pieces = TD_ALLOC(&m->scratch, const td_value *, expr->count);
    size_t count = 0;
    for (const td_expr *piece = expr->items; piece; piece = piece->next)
        pieces[count++] = elaborate_index(e, piece);
    const td_type *integer = m->types.integer;
    const td_type *integers = td_list_type(integer);
    if (count == 1 && !expr->trailing_comma && pieces[0]->type == integer)
        return apply(e, expr, &td_item_operator, list->type->element, list, pieces[0]);

    const td_value *indices = NULL;
    for (size_t first = 0, past = 1; first < count; first = past++) {
        const td_value *more = pieces[first];
        if (more->type == integer) {
            while (past < count && pieces[past]->type == integer)
                past++;
            more = td_list(integers, pieces + first, past - first);
        }
        indices = indices ? apply(e, expr, &td_listconcat_operator, integers, indices, more) : more;
    }
    return apply(e, expr, &td_slice_operator, list->type, list, indices);
}

static const td_value *pasted_text(td_elaborator *e, const td_expr *expr, const td_value *value)
{
    const td_type *string = e->model->types.string;
    if (!value->type)
        td_fail(e->model, expr->loc, "'?' cannot be pasted");
    return value->type == string ? value : apply(e, expr, &td_cast_operator, string, value, NULL);
}

static const td_value *paste(td_elaborator *e, const td_expr *expr, const td_value *left,
                             const td_type *expected)
{
    if (td_has_type(left, TD_TYPE_LIST))
        return expr->right ? apply(e, expr, &td_listconcat_operator, left->type, left,
                                   td_elaborate(e, expr->right, expected))
                           : left;
    left = pasted_text(e, expr->left, left);
    const td_value *right = e->model->values.empty_string;
    if (expr->right)
        right = pasted_text(e, expr->right, td_elaborate_word(e, expr->right, NULL));
    return apply(e, expr, &td_strconcat_operator, e->model->types.string, left, right);
}

/* ---- Dispatch ---- */

static const td_value *elaborate_by_kind(td_elaborator *e, const td_expr *expr,
                                         const td_type *expected, name_mode mode)
{
    td_model *m = e->model;
    const td_value *base;
    switch (expr->kind) {
    case TD_EXPR_UNSET:
        return td_unset(m);
    case TD_EXPR_INT:
        return td_int(m, expr->integer);
    case TD_EXPR_BINARY:
        return td_bits_from_word(td_bits_type(m, expr->digits), (uint64_t)expr->integer);
    case TD_EXPR_STRING:
        return td_symbol_string(m, expr->symbol);
    case TD_EXPR_CODE:
        return td_string(m, expr->symbol->text, expr->symbol->length, TD_CODE);
    case TD_EXPR_NAME:
        return elaborate_name(e, expr, mode);
    case TD_EXPR_BITS:
        return elaborate_bits(e, expr);
    case TD_EXPR_LIST:
        return elaborate_list(e, expr, expected);
    case TD_EXPR_DAG:
        return elaborate_dag(e, expr);
    case TD_EXPR_INSTANCE:
        return elaborate_instance(e, expr);
    case TD_EXPR_OPERATOR:
        return td_elaborate_operator(e, expr, expected);
    case TD_EXPR_BIT_SLICE:
        base = elaborate(e, expr->left, expected, mode);
        return td_slice_bits(m, base, td_elaborate_bit_range(e, expr->items));
    case TD_EXPR_LIST_SLICE:
        return select_items(e, expr, elaborate(e, expr->left, expected, mode));
    case TD_EXPR_FIELD:
        return select_field(e, expr, elaborate(e, expr->left, expected, mode));
    case TD_EXPR_PASTE:
        return paste(e, expr, elaborate(e, expr->left, expected, mode), expected);
    case TD_EXPR_RANGE:
    case TD_EXPR_CLAUSE:
    case TD_EXPR_KEYWORD:
    case TD_EXPR_TAGGED:
        break;
    }
    td_fail(m, expr->loc, "expected a single value, but found %s",
            expr->kind == TD_EXPR_RANGE ? "a range" : "a clause with ':'");
}

TD_OUT_OF_LINE static const td_value *elaborate_nested(td_elaborator *e, const td_expr *expr,
                                                       const td_type *expected, name_mode mode)
{
    td_nest(e, expr->loc);
    td_arena_mark mark = td_arena_save(&e->model->scratch);
    const td_value *value = elaborate_by_kind(e, expr, expected, mode);
    td_arena_release(&e->model->scratch, mark);
    e->nesting--;
    return value;
}

/* Two expressions in three are a name or a number, which nest nothing and need no scratch memory.
 */
static const td_value *elaborate(td_elaborator *e, const td_expr *expr, const td_type *expected,
                                 name_mode mode)
{
    td_fetch_ahead(expr, sizeof *expr);
    const td_value *value;
    if (expr->kind == TD_EXPR_NAME)
        value = elaborate_name(e, expr, mode);
    else if (expr->kind == TD_EXPR_INT)
        value = td_int(e->model, expr->integer);
    else
        value = elaborate_nested(e, expr, expected, mode);
    if (td_evaluator_of(e->model)->observer)
        td_evaluator_of(e->model)->observer->expression(e, expr, value);
    return value;
}

const td_value *td_elaborate(td_elaborator *e, const td_expr *expr, const td_type *expected)
{
    return elaborate(e, expr, expected, AS_VALUE);
}

const td_value *td_elaborate_word(td_elaborator *e, const td_expr *expr, const td_type *expected)
{
    return elaborate(e, expr, expected, AS_WORD);
}
