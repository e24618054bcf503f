/* Elaborating the statements that define records: class, def, multiclass and defm. */
#include "eval/evaluator.h"
#include "eval/mismatch.h"
#include "eval/observer.h"
#include "eval/ops/operator.h"
#include "eval/spelling.h"
#include "eval/template.h"

/* ---- Fields ---- */

/* All but the value. */
static td_assignment begin_assignment(td_elaborator *e, const td_statement *let)
{
    if (let->has_angles && e->model->dialect->let_needs_braces)
        td_fail(e->model, let->bits->loc, "LLVM %s takes a range of bits in braces, not in < >",
                e->model->dialect->name);
    if (let->bits && let->mode != TD_LET_SET)
        td_fail(e->model, let->bits->loc, "'append' and 'prepend' cannot take a range of bits");
    return (td_assignment){ .field = td_symbol_name(e->model, let->name.symbol),
                            .mode = let->mode,
                            .bits = let->bits ? td_elaborate_bit_range(e, let->bits) : NULL,
                            .syntax = let->value,
                            .name_loc = let->name.loc,
                            .value_loc = let->value->loc };
}

void td_elaborate_body_let(td_elaborator *e, const td_statement *statement)
{
    td_assignment assignment = begin_assignment(e, statement);
    uint32_t slot = td_require_field(e->model, e->record, assignment.field, assignment.name_loc);
    TD_MENTION(e->model, TD_NAMES_FIELD, TD_AS_LET_TARGET, assignment.field, assignment.name_loc,
               e->record, assignment.bits);
    const td_type *type = e->record->layout->fields[slot]->type;
    if (assignment.bits && type->kind == TD_TYPE_BITS)
        type = td_bits_type(e->model, assignment.bits->width);
    assignment.value =
        td_elaborate_for(e, statement->value, type, &(td_demand){ .field = assignment.field });
    td_assign(e->model, e->record, &assignment);
}

const td_assignment *td_elaborate_outer_let(td_elaborator *e, const td_statement *item)
{
    td_assignment assignment = begin_assignment(e, item);
    TD_MENTION(e->model, TD_NAMES_FIELD, TD_AS_LET_TARGET, assignment.field, assignment.name_loc,
               NULL, assignment.bits);
    assignment.value = td_elaborate(e, item->value, NULL);
    return td_arena_copy(&e->model->scratch, &assignment, sizeof assignment);
}

void td_elaborate_field(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    const td_type *type = td_elaborate_type(e, statement->type);
    td_name *name = td_declared_name(m, statement->name);
    if (td_is_local_here(e, name))
        td_fail(m, statement->name.loc, "'%s' is already a variable in this record",
                td_name_text(name));
    TD_MENTION(m, TD_NAMES_FIELD, TD_DEFINES, name, statement->name.loc, e->record);
    td_declare_field(m, e->record, td_field_of(name, type, statement->is_marked),
                     statement->name.loc);
    td_demand demand = { .field = name };
    if (statement->value)
        td_assign(m, e->record,
                  &(td_assignment){ .field = name,
                                    .value = td_elaborate_for(e, statement->value, type, &demand),
                                    .syntax = statement->value,
                                    .name_loc = statement->name.loc,
                                    .value_loc = statement->value->loc });
}

/* ---- Classes and defs ---- */

static void apply_outer_lets(td_elaborator *e, td_record *record)
{
    td_spend(e->model, e->lets.count);
    for (size_t i = 0; i < e->lets.count; i++)
        td_assign(e->model, record, e->lets.items[i]);
}

static void refuse_cycle(td_model *m, const td_record *class, const td_parent *parent)
{
    if (td_any_derives_from(m, (td_record_span){ &parent->class, 1 }, class))
        td_fail(m, parent->loc, "class '%s' cannot derive from itself", td_quote(m, class->name));
    m->catalog.lineages.epoch++;
}

/* `was_declared` tells that other records may already derive from this one. */
static void elaborate_record(td_elaborator *e, td_record *record, const td_statement *statement,
                             bool was_declared)
{
    td_model *m = e->model;
    td_template *template = record->kind == TD_RECORD_CLASS ? &record->class->template : NULL;
    td_scope scope;
    td_enter_scope(e, &scope, record, template);
    e->record = record;
    TD_ENTER(m, frame, .kind = TD_DEFINING, .record = record);

    td_declare_parameters(e, template, statement->header);
    for (const td_expr *reference = statement->parents; reference; reference = reference->next) {
        td_parent parent = td_elaborate_parent(e, reference, TD_AS_PARENT);
        if (was_declared || parent.class == record)
            refuse_cycle(m, record, &parent);
        td_inherit(m, record, &parent);
    }
    apply_outer_lets(e, record);
    if (!td_elaborate_statements(e, statement->body))
        td_task_skip(&m->task);

    TD_LEAVE(m, frame);
    e->record = NULL;
    td_leave_scope(e);
}

static void require_top_level(const td_elaborator *e, const td_statement *statement,
                              const char *what)
{
    if (e->multiclass || e->loop)
        td_fail(e->model, statement->loc, "a %s cannot be defined inside %s", what,
                e->multiclass ? "a multiclass" : "'foreach' or 'if'");
}

static noreturn void fail_redefinition(td_model *m, const char *what, td_identifier name,
                                       td_loc first)
{
    td_error(m, name.loc, "%s '%s' is already defined", what, name.symbol->text);
    td_note(m, first, "the first definition is here");
    td_abort(m);
}

static td_record *new_class(td_model *m, td_name *name, td_loc loc)
{
    td_record *class = td_record_new(m, TD_RECORD_CLASS, name->string, loc);
    class->class = TD_NEW(&m->arena, td_class, .defs_seen = m->catalog.defs.count,
                          .epoch_seen = m->catalog.lineages.epoch);
    td_template_init(m, &class->class->template, name, false);
    class->class->record = class;
    class->class->alone.parents = (td_record_span){ &class->class->record, 1 };
    class->class->type = td_lineage_type(m, &class->class->alone);
    TD_PUSH(&m->arena, m->catalog.classes, class);
    name->class = class;
    return class;
}

/* A class with nothing in it is only a declaration, and may be defined later. */
void td_elaborate_class(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    require_top_level(e, statement, "class");
    td_name *name = td_symbol_name(m, statement->name.symbol);
    td_record *declared = name->class;
    if (name->alias)
        td_fail(m, statement->name.loc, "'%s' is already the name of a type", td_name_text(name));
    if (declared && (declared->layout->count || declared->lineage->parents.count ||
                     declared->class->template.parameters.count))
        fail_redefinition(m, "class", statement->name, declared->loc);

    if (declared)
        TD_OBSERVE(m, fill_class, declared);
    TD_MENTION(m, TD_NAMES_CLASS, TD_DEFINES, name, statement->name.loc);

    td_record *class = declared ? declared : new_class(m, name, statement->name.loc);
    class->loc = statement->name.loc;
    elaborate_record(e, class, statement, declared != NULL);
    td_warn_of_unused_parameters(m, &class->class->template);
}

static const td_value *multiclass_name(const td_elaborator *e)
{
    return td_variable(e->multiclass->template.implicit_name, e->model->types.string);
}

static const td_value *after_multiclass_name(td_elaborator *e, const td_value *name)
{
    const td_value *operands[] = { multiclass_name(e), name };
    return td_operation(e->model, &td_strconcat_operator, e->model->types.string, operands, 2, 0);
}

static bool is_same_name(const td_name *name, const void *wanted)
{
    return name == wanted;
}

/* NULL for a nameless one. In a multiclass, a name that does not use NAME is appended to it. */
static const td_value *elaborate_record_name(td_elaborator *e, const td_expr *expr)
{
    if (!expr)
        return NULL;
    e->record = e->multiclass ? &e->stand_in : NULL;
    const td_value *name = td_elaborate_word(e, expr, e->model->types.string);
    e->record = NULL;
    if (e->multiclass) {
        const td_name *implicit = e->multiclass->template.implicit_name;
        if (!td_mentions(e->model, name, implicit->mark, is_same_name, implicit))
            name = after_multiclass_name(e, name);
    }
    return name->kind == TD_UNSET ? NULL : name;
}

/* Where its name is, if that starts with an identifier; otherwise at the keyword. */
static td_loc def_location(const td_statement *statement)
{
    const td_expr *first = statement->value;
    while (first && (first->kind == TD_EXPR_PASTE || first->kind == TD_EXPR_FIELD ||
                     first->kind == TD_EXPR_LIST_SLICE))
        first = first->left;
    bool is_identifier = first && (first->kind == TD_EXPR_NAME || first->kind == TD_EXPR_INSTANCE);
    return is_identifier ? statement->value->loc : statement->loc;
}

void td_elaborate_def(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    const td_value *name = elaborate_record_name(e, statement->value);
    td_loc loc = def_location(statement);
    if (name && name->type != m->types.string)
        td_fail(m, loc, "a def's name must be a string, but found %s", td_describe(m, name));
    td_record *def = name ? td_record_new(m, TD_RECORD_NAMED, name, loc)
                          : td_record_new(m, TD_RECORD_NAMELESS, td_next_anonymous_name(m), loc);
    elaborate_record(e, def, statement, false);
    td_add_def(e, def);
}

/* ---- Multiclasses ---- */

typedef struct expansion {
    td_elaborator *e;
    td_multiclass_use *use;
    td_entries *out;
} expansion;

static void try_expansion(void *argument)
{
    const expansion *wanted = argument;
    td_expand_multiclass(wanted->e, wanted->use, wanted->out);
}

/* An argument of the wrong type may do no harm. If it does, it is what the error should name. */
static void expand_unchecked(td_elaborator *e, const td_expr *reference, td_multiclass_use *use,
                             td_entries *out)
{
    if (td_attempt(e->model, try_expansion, &(expansion){ e, use, out }))
        return;
    td_refuse_misfits(e, &use->multiclass->template, reference, use->arguments);
    td_expand_multiclass(e, use, out);
}

static void expand_reference(td_elaborator *e, const td_expr *reference, const td_value *name,
                             bool is_defm, td_entries *out)
{
    td_name *wanted = td_symbol_name(e->model, reference->symbol);
    td_skip_if_damaged(e->model, wanted);
    if (!wanted->multiclass) {
        td_error(e->model, reference->loc, "there is no multiclass '%s'%s", td_name_text(wanted),
                 td_similar_multiclass(e->model, wanted));
        td_abort_for_missing(e->model, reference->loc, "multiclass", wanted);
    }
    TD_MENTION(e->model, TD_NAMES_MULTICLASS, is_defm ? TD_AS_INSTANCE : TD_AS_PARENT, wanted,
               td_name_loc(reference));
    td_multiclass_use use = { wanted->multiclass, .name = name, reference->loc, is_defm };
    bool is_cast = is_defm || e->model->dialect->casts_parent_arguments;
    use.arguments = td_elaborate_arguments(e, &use.multiclass->template, reference,
                                           is_cast ? TD_PASS_CAST : TD_PASS_AS_IS);
    if (is_cast)
        td_expand_multiclass(e, &use, out);
    else
        expand_unchecked(e, reference, &use, out);
}

static void inherit_multiclasses(td_elaborator *e, const td_expr *references)
{
    td_multiclass *multiclass = e->multiclass;
    e->record = &e->stand_in;
    for (; references; references = references->next) {
        if (td_symbol_name(e->model, references->symbol)->multiclass == multiclass &&
            multiclass->body.first)
            td_fail(e->model, references->loc, "a multiclass cannot derive from itself");
        expand_reference(e, references, multiclass_name(e), false, &multiclass->body);
    }
    e->record = NULL;
}

void td_elaborate_multiclass(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    require_top_level(e, statement, "multiclass");
    td_name *name = td_symbol_name(m, statement->name.symbol);
    if (name->multiclass)
        fail_redefinition(m, "multiclass", statement->name, name->multiclass->loc);
    if (!statement->parents && !statement->body)
        td_fail(m, statement->name.loc, "multiclass '%s' needs a body or a parent",
                td_name_text(name));

    TD_MENTION(m, TD_NAMES_MULTICLASS, TD_DEFINES, name, statement->name.loc);
    td_multiclass *multiclass = TD_NEW(&m->arena, td_multiclass, .loc = statement->name.loc);
    td_template_init(m, &multiclass->template, name, true);
    TD_PUSH(&m->arena, m->catalog.multiclasses, name);
    name->multiclass = multiclass;
    e->multiclass = multiclass;
    td_scope scope;
    td_enter_scope(e, &scope, NULL, &multiclass->template);

    td_declare_parameters(e, &multiclass->template, statement->header);
    inherit_multiclasses(e, statement->parents);
    if (!td_elaborate_statements(e, statement->body))
        td_task_skip(&m->task);

    td_leave_scope(e);
    e->multiclass = NULL;
    td_warn_of_unused_parameters(m, &multiclass->template);
}

/* What a defm does to each of its defs: gives it a class or, if there is none, the outer lets. */
static void amend_def(td_elaborator *e, td_record *def, const td_parent *parent)
{
    if (parent) {
        td_inherit(e->model, def, parent);
        return;
    }
    TD_ENTER(e->model, frame, .kind = TD_DEFINING, .record = def);
    apply_outer_lets(e, def);
    TD_LEAVE(e->model, frame);
}

/* All its defs are substituted before any is completed. The first parent is a multiclass, and so
 * are the next ones up to the first that names a class. */
void td_elaborate_defm(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    const td_value *name = elaborate_record_name(e, statement->value);
    if (!name) {
        name = td_next_anonymous_name(m);
        name = e->multiclass ? after_multiclass_name(e, name) : name;
    }
    td_entries entries = { 0 };
    const td_expr *reference = statement->parents;
    do {
        expand_reference(e, reference, name, true, &entries);
        reference = reference->next;
    } while (reference && !td_symbol_name(m, reference->symbol)->class);

    for (; reference; reference = reference->next) {
        td_parent parent = td_elaborate_parent(e, reference, TD_AS_PARENT);
        td_each_prototype(e, entries, amend_def, &parent);
    }
    if (e->lets.count)
        td_each_prototype(e, entries, amend_def, NULL);
    td_add_entries(e, entries);
}
