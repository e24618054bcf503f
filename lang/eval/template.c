#include "eval/template.h"

#include "eval/cast.h"
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/observer.h"
#include "eval/ops/operator.h"
#include "eval/spelling.h"
#include "model/bits.h"
#include "model/sequence.h"

td_name *td_declared_name(td_model *m, td_identifier identifier)
{
    td_name *name = td_symbol_name(m, identifier.symbol);
    if (name == m->catalog.implicit_name)
        td_fail(m, identifier.loc, "'NAME' is reserved for the name of the def or defm");
    return name;
}

static td_name *qualified_name(const td_template *template, const td_name *member)
{
    td_name *name = td_name_of(td_qualified_string(
        template->name->string, template->is_multiclass ? 2 : 1, member->string));
    name->template = template;
    name->mark = template->mark;
    return name;
}

void td_template_init(td_model *m, td_template *template, td_name *name, bool is_multiclass)
{
    td_depends mark =
        1U << td_hash_finish(name->string->number) % (unsigned)__builtin_popcount(TD_ON_ARGUMENTS);
    *template = (td_template){ .name = name, .is_multiclass = is_multiclass, .mark = mark };
    template->implicit_name = qualified_name(template, m->catalog.implicit_name);
}

static td_parameter *find_parameter(const td_template *template, const td_name *name)
{
    for (size_t i = 0; i < template->parameters.count; i++)
        if (template->parameters.items[i].short_name == name)
            return &template->parameters.items[i];
    return NULL;
}

const td_value *td_use_parameter(td_template *template, const td_name *name)
{
    td_parameter *parameter = find_parameter(template, name);
    if (parameter) {
        parameter->is_used = true;
        return td_variable(parameter->field.name, parameter->field.type);
    }
    const td_type *string = name->string->type;
    return name == string->model->catalog.implicit_name
               ? td_variable(template->implicit_name, string)
               : NULL;
}

/* A default with a hole in it does not count as one, nor do some operators that have not folded. */
static bool is_incomplete(const td_value *value)
{
    for (uint32_t i = 0; value->kind == TD_BITS && i < value->count; i++)
        if (td_bits_at(value, i).kind == TD_BIT_UNSET)
            return true;
    /* Of the operators, LLVM looks inside !cond and those that have three operands. */
    bool looks_inside = value->kind == TD_LIST || (value->kind == TD_OPERATION &&
                                                   (value->op->takes_clauses || value->count == 3));
    td_value_span parts = td_value_parts(value);
    for (size_t i = 0; looks_inside && i < parts.count; i++)
        if (is_incomplete(parts.items[i]))
            return true;
    return value->kind == TD_UNSET || (value->kind == TD_OPERATION && value->op->is_no_default);
}

/* `expr` is NULL for the unset value of an argument that has no default. */
static noreturn void fail_argument_type(const td_elaborator *e, const td_parameter *parameter,
                                        const td_expr *expr, const td_value *value)
{
    td_model *m = e->model;
    td_error(m, expr ? expr->loc : parameter->loc,
             "template argument '%s' has type %s, but is given %s",
             td_name_text(parameter->field.name), td_type_text(parameter->field.type),
             td_describe(m, value));
    td_note(m, parameter->loc, "the argument is declared here");
    if (expr)
        td_cite_value(m, e->record, expr, value);
    td_abort(m);
}

static void declare_parameter(td_elaborator *e, td_template *template, const td_statement *syntax)
{
    td_model *m = e->model;
    const td_type *type = td_elaborate_type(e, syntax->type);
    td_name *short_name = td_declared_name(m, syntax->name);
    td_spend(m, template->parameters.count / 8);
    if (find_parameter(template, short_name))
        td_fail(m, syntax->name.loc, "there is already a template argument '%s'",
                td_name_text(short_name));

    td_name *name = qualified_name(template, short_name);
    name->position = (uint32_t) template->parameters.count;
    td_type_text(type); /* as in td_field_of() */
    td_parameter parameter = { short_name,
                               { name, type, false },
                               .loc = syntax->name.loc,
                               .has_default = syntax->value != NULL };
    const td_value *value = syntax->value ? td_elaborate(e, syntax->value, type) : td_unset(m);
    parameter.initial = td_cast_for_field(value, type);
    if (!parameter.initial)
        fail_argument_type(e, &parameter, syntax->value, value);
    parameter.is_required = is_incomplete(parameter.initial);
    template->parameters.items[template->parameters.count++] = parameter;
    TD_MENTION(m, TD_NAMES_ARGUMENT, TD_DEFINES, short_name, parameter.loc,
               &template->parameters.items[name->position]);
    template->implicit_name->position = name->position + 1;
    if (parameter.is_required)
        template->least_positional = template->parameters.count;
}

void td_declare_parameters(td_elaborator *e, td_template *template, const td_statement *header)
{
    if (!header)
        return;
    size_t count = 0;
    for (const td_statement *declaration = header; declaration; declaration = declaration->next)
        count++;
    template->parameters.items = TD_ALLOC(&e->model->arena, td_parameter, count);
    for (; header; header = header->next)
        declare_parameter(e, template, header);
}

void td_warn_of_unused_parameters(td_model *m, const td_template *template)
{
    for (size_t i = 0;
         td_evaluator_of(m)->warns_of_unused_arguments && i < template->parameters.count; i++) {
        const td_parameter *parameter = &template->parameters.items[i];
        if (!parameter->is_used)
            td_warn(m, parameter->loc, "unused template argument '%s'",
                    td_name_text(parameter->field.name));
    }
}

/* A name before `=` is taken as spelled; any other expression there must give a string. */
static const td_parameter *keyword_parameter(td_elaborator *e, const td_template *template,
                                             const td_expr *keyword)
{
    td_model *m = e->model;
    const td_value *string = keyword->kind == TD_EXPR_NAME ? td_symbol_string(m, keyword->symbol)
                                                           : td_elaborate(e, keyword, NULL);
    if (string->kind != TD_STRING)
        td_fail(m, keyword->loc, "expected the name of a template argument before '='");
    td_name *name = td_name_of(td_plain_string(string));
    const td_parameter *parameter = find_parameter(template, name);
    if (!parameter)
        td_fail(m, keyword->loc, "'%s' has no template argument '%s'%s",
                td_name_text(template->name), td_quote(m, string),
                td_similar_parameter(m, template, name));
    TD_MENTION(m, TD_NAMES_ARGUMENT, TD_AS_KEYWORD, name, keyword->loc, parameter);
    return parameter;
}

static td_argument elaborate_argument(td_elaborator *e, const td_template *template,
                                      const td_expr *expr, size_t index)
{
    bool is_named = expr->kind == TD_EXPR_KEYWORD;
    const td_parameter *parameter =
        is_named ? keyword_parameter(e, template, expr->left) : &template->parameters.items[index];
    const td_value *value =
        td_elaborate_for(e, is_named ? expr->right : expr, parameter->field.type,
                         &(td_demand){ .parameter = parameter });
    if (is_named && value->kind == TD_UNSET)
        td_fail(e->model, expr->right->loc, "a named argument cannot be '?'");
    return (td_argument){ (uint32_t)(parameter - template->parameters.items), is_named, value };
}

static noreturn void fail_too_many(td_model *m, const td_template *template, td_loc loc)
{
    size_t count = template->parameters.count;
    td_fail(m, loc, "too many template arguments: '%s' takes %zu", td_name_text(template->name),
            count);
}

/* Each argument must be given at most once, and at least once unless it has a default. */
static void check_coverage(td_model *m, const td_template *template, td_arguments arguments,
                           td_loc loc)
{
    size_t count = template->parameters.count;
    bool *is_given = TD_ZEROS(&m->scratch, bool, count);
    for (size_t i = 0; i < arguments.count; i++) {
        uint32_t position = arguments.items[i].position;
        if (is_given[position])
            td_fail(m, loc, "template argument '%s' is given twice",
                    td_name_text(template->parameters.items[position].field.name));
        is_given[position] = true;
    }
    for (size_t i = 0; i < count; i++) {
        const td_parameter *parameter = &template->parameters.items[i];
        if (parameter->is_required && !is_given[i]) {
            td_error(m, loc, "template argument '%s' needs a value",
                     td_name_text(parameter->field.name));
            td_note(m, parameter->loc,
                    parameter->has_default
                        ? "its default does not count, as it is unset or unresolved"
                        : "the argument is declared here");
            td_abort(m);
        }
    }
}

static void note_misfit(td_model *m, const td_value *cast, const td_expr *argument)
{
    const td_expr *value = argument->kind == TD_EXPR_KEYWORD ? argument->right : argument;
    TD_PUSH(&m->arena, td_evaluator_of(m)->misfits, ((td_misfit){ cast, value->loc }));
}

td_arguments td_elaborate_arguments(td_elaborator *e, const td_template *template,
                                    const td_expr *reference, td_passing passing)
{
    td_model *m = e->model;
    td_argument *items = TD_ALLOC(&m->scratch, td_argument, reference->count);
    size_t count = 0;
    for (const td_expr *expr = reference->items; expr; expr = expr->next, count++) {
        if (count == template->parameters.count)
            fail_too_many(m, template, expr->loc);
        if (count && items[count - 1].is_named && expr->kind != TD_EXPR_KEYWORD)
            td_fail(m, expr->loc, "a positional argument cannot follow a named one");
        items[count] = elaborate_argument(e, template, expr, count);

        const td_parameter *parameter = &template->parameters.items[items[count].position];
        const td_value *cast = td_cast(items[count].value, parameter->field.type);
        if (!cast && passing == TD_PASS_CAST)
            fail_argument_type(e, parameter, expr, items[count].value);
        if (cast && !cast->is_concrete && items[count].value->kind == TD_INT)
            note_misfit(m, cast, expr);
        if (passing == TD_PASS_CAST)
            items[count].value = cast;
    }
    td_arguments arguments = { items, count };
    if (count < template->least_positional || (count && items[count - 1].is_named))
        check_coverage(m, template, arguments, reference->loc);
    return arguments;
}

void td_refuse_misfits(td_elaborator *e, const td_template *template, const td_expr *reference,
                       td_arguments arguments)
{
    const td_argument *argument = arguments.items;
    for (const td_expr *expr = reference->items; expr; expr = expr->next, argument++) {
        const td_parameter *parameter = &template->parameters.items[argument->position];
        if (!td_cast(argument->value, parameter->field.type))
            fail_argument_type(e, parameter, expr, argument->value);
    }
}

td_parent td_elaborate_parent(td_elaborator *e, const td_expr *reference, td_reference_role role)
{
    td_name *name = td_symbol_name(e->model, reference->symbol);
    td_skip_if_damaged(e->model, name);
    if (!name->class) {
        td_error(e->model, reference->loc, "there is no class '%s'%s", td_name_text(name),
                 td_similar_class(e->model, name));
        td_abort_for_missing(e->model, reference->loc, "class", name);
    }
    TD_MENTION(e->model, TD_NAMES_CLASS, role, name, td_name_loc(reference));
    return (td_parent){ name->class,
                        td_elaborate_arguments(e, &name->class->class->template, reference,
                                               TD_PASS_CAST),
                        reference->loc };
}
