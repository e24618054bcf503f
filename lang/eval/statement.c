/* Elaborating statements, and going on after one that fails. */
#include "eval/evaluator.h"
#include "eval/observer.h"
#include "eval/ops/operator.h"
#include "eval/query.h"
#include "model/format.h"
#include "model/sequence.h"

static td_name *new_global_name(td_model *m, td_identifier identifier)
{
    td_name *name = td_symbol_name(m, identifier.symbol);
    if (td_find_global(name->string))
        td_fail(m, identifier.loc, "'%s' is already a %s", td_name_text(name),
                name->string->named_def ? "def" : "global variable");
    return name;
}

static void define_global(td_model *m, td_name *name, const td_value *value, td_loc source)
{
    TD_PUSH(&m->arena, m->catalog.globals, name);
    name->global_source = source;
    name->global = value;
}

static void elaborate_defvar(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    if (!e->scope) {
        td_name *name = new_global_name(m, statement->name);
        define_global(m, name, td_elaborate(e, statement->value, NULL), statement->value->loc);
        TD_MENTION(m, TD_NAMES_DEFVAR, TD_DEFINES, name, statement->name.loc);
        return;
    }
    td_name *name = td_symbol_name(m, statement->name.symbol);
    if (td_is_local_here(e, name))
        td_fail(m, statement->name.loc, "'%s' is already a variable in this scope",
                td_name_text(name));
    if (e->record && td_layout_find(e->record->layout, name) != TD_NO_SLOT)
        td_fail(m, statement->name.loc, "'%s' is already a field of this record",
                td_name_text(name));
    td_add_local(e, name, td_elaborate(e, statement->value, NULL))->source = statement->value->loc;
    TD_MENTION(m, TD_NAMES_DEFVAR, TD_DEFINES, name, statement->name.loc, name->local);
}

static void elaborate_deftype(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    td_name *name = td_symbol_name(m, statement->name.symbol);
    if (name->alias || name->class)
        td_fail(m, statement->name.loc, "'%s' is already the name of a %s", td_name_text(name),
                name->alias ? "type" : "class");
    const td_type *type = td_elaborate_type(e, statement->type);
    if (type->kind == TD_TYPE_RECORD)
        td_fail(m, statement->type->loc, "deftype cannot give another name to a class");
    TD_PUSH(&m->arena, m->catalog.aliases, name);
    name->alias = type;
    TD_MENTION(m, TD_NAMES_TYPE, TD_DEFINES, name, statement->name.loc);
}

static void elaborate_defset(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    if (e->multiclass)
        td_fail(m, statement->loc, "a defset cannot be defined inside a multiclass");
    const td_type *type = td_elaborate_type(e, statement->type);
    if (type->kind != TD_TYPE_LIST)
        td_fail(m, statement->type->loc, "a defset needs a list type, but found %s",
                td_type_text(type));
    new_global_name(m, statement->name);

    td_defset defset = { .outer = e->defset, .element = type->element, .loc = statement->name.loc };
    e->defset = &defset;
    if (!td_elaborate_statements(e, statement->body))
        td_task_skip(&m->task);
    e->defset = defset.outer;

    td_name *name = td_symbol_name(m, statement->name.symbol);
    TD_MENTION(m, TD_NAMES_DEFSET, TD_DEFINES, name, statement->name.loc);
    if (!name->global)
        define_global(m, name, td_list(type, defset.defs.items, defset.defs.count), defset.loc);
}

static void elaborate_block(td_elaborator *e, const td_statement *block)
{
    td_scope scope;
    td_enter_scope(e, &scope, NULL, NULL);
    td_elaborate_statements(e, block->body);
    td_leave_scope(e);
}

static void elaborate_loop(td_elaborator *e, td_loop loop, const td_statement *block)
{
    td_loop *outer = e->loop;
    e->loop = &loop;
    elaborate_block(e, block);
    e->loop = outer;
    e->model->task.place = loop.loc;
    td_add_loop(e, &loop);
}

static void elaborate_foreach(td_elaborator *e, const td_statement *statement)
{
    td_name *name = td_symbol_name(e->model, statement->name.symbol);
    const td_value *list = td_elaborate_loop_list(e, statement->value);
    const td_value *iterator = td_variable(name, list->type->element);
    td_scope scope;
    td_enter_scope(e, &scope, NULL, NULL);
    td_add_local(e, name, iterator)->source = statement->value->loc;
    TD_MENTION(e->model, TD_NAMES_ITERATOR, TD_DEFINES, name, statement->name.loc, name->local);
    td_loc head = { statement->loc.begin, statement->value->loc.end };
    elaborate_loop(e, (td_loop){ iterator, list, head, { 0 } }, statement->body);
    td_leave_scope(e);
}

/* Each arm is a loop over a list of one item or none. Both are elaborated, whichever is taken. */
static void elaborate_if(td_elaborator *e, const td_statement *statement)
{
    td_model *m = e->model;
    const td_type *type = td_list_type(m->types.bit);
    const td_value *one = td_bit_value(m, true);
    const td_value *condition = td_elaborate(e, statement->value, NULL);
    const td_value *lists[] = { td_list(type, &one, 1), td_list(type, NULL, 0) };
    const td_statement *arms[] = { statement->body, statement->otherwise };
    for (size_t i = 0; i < TD_COUNT(arms) && arms[i]; i++) {
        const td_value *operands[] = { condition, lists[i], lists[1 - i] };
        const td_value *list =
            td_apply(&(td_call){ m, &td_if_operator, type, operands, 3, NULL, 0, false });
        elaborate_loop(e, (td_loop){ NULL, list, statement->loc, { 0 } }, arms[i]);
    }
}

static void elaborate_let_in(td_elaborator *e, const td_statement *statement)
{
    size_t outer_count = e->lets.count;
    for (const td_statement *item = statement->header; item; item = item->next) {
        const td_assignment *assignment = td_elaborate_outer_let(e, item);
        TD_PUSH(&e->model->arena, e->lets, assignment);
    }
    td_elaborate_statements(e, statement->body);
    e->lets.count = outer_count;
}

static void add_check(td_elaborator *e, td_check check)
{
    if (e->record)
        td_record_add_checks(e->model, e->record, &check, 1);
    else
        td_add_check(e, check);
}

static void elaborate_assert(td_elaborator *e, const td_statement *statement)
{
    const td_value *condition = td_elaborate(e, statement->value, NULL);
    add_check(e, (td_check){ statement->value->loc, condition,
                             td_elaborate(e, statement->message, NULL) });
}

/* Outside a record no later pass is final, so a dump settles its look-ups at once. */
static void elaborate_dump(td_elaborator *e, const td_statement *statement)
{
    const td_value *message = td_elaborate(e, statement->message, NULL);
    if (message->kind == TD_DEF)
        message = td_written_string(e->model, td_put_def, message);
    if (!e->record)
        message = td_resolve_finally(e->model, message);
    add_check(e, (td_check){ statement->loc, NULL, message });
}

/* Reports the parser's next error with its notes, and any warnings before it. */
static void report_next_complaint(td_elaborator *e)
{
    const td_complaint **next = e->complaints;
    for (bool has_error = false; *next; *next = (*next)->next) {
        if (has_error && (*next)->kind != TD_MESSAGE_NOTE)
            break;
        has_error |= (*next)->kind == TD_MESSAGE_ERROR;
        td_report(e->model, (*next)->kind, (*next)->loc, "%s", (*next)->text);
    }
}

static void elaborate_by_kind(td_elaborator *e, const td_statement *statement)
{
    switch (statement->kind) {
    case TD_STMT_CLASS:
        td_elaborate_class(e, statement);
        break;
    case TD_STMT_MULTICLASS:
        td_elaborate_multiclass(e, statement);
        break;
    case TD_STMT_DEF:
        td_elaborate_def(e, statement);
        break;
    case TD_STMT_DEFM:
        td_elaborate_defm(e, statement);
        break;
    case TD_STMT_DEFSET:
        elaborate_defset(e, statement);
        break;
    case TD_STMT_DEFTYPE:
        elaborate_deftype(e, statement);
        break;
    case TD_STMT_DEFVAR:
        elaborate_defvar(e, statement);
        break;
    case TD_STMT_FOREACH:
        elaborate_foreach(e, statement);
        break;
    case TD_STMT_IF:
        elaborate_if(e, statement);
        break;
    case TD_STMT_LET_IN:
        elaborate_let_in(e, statement);
        break;
    case TD_STMT_ASSERT:
        elaborate_assert(e, statement);
        break;
    case TD_STMT_DUMP:
        elaborate_dump(e, statement);
        break;
    case TD_STMT_QUERY:
        td_elaborate_query(e, statement);
        break;
    case TD_STMT_BLOCK:
        elaborate_block(e, statement);
        break;
    case TD_STMT_BROKEN:
        report_next_complaint(e);
        td_task_skip(&e->model->task);
    case TD_STMT_DECLARE:
        td_elaborate_field(e, statement);
        break;
    case TD_STMT_LET:
        td_elaborate_body_let(e, statement);
        break;
    }
}

/* ---- Lists of statements ---- */

typedef struct progress {
    td_elaborator *e;
    const td_statement *statement; /* in hand */
    td_message *last_message;      /* before it */
} progress;

static void elaborate_the_rest(void *argument)
{
    progress *at = argument;
    td_elaborator *e = at->e;
    td_model *m = e->model;
    for (; at->statement; at->statement = at->statement->next) {
        td_fetch_ahead(at->statement, 2 * sizeof *at->statement);
        at->last_message = m->task.log.last;
        m->task.place = at->statement->loc;
        td_nest(e, at->statement->loc);
        td_arena_mark mark = td_arena_save(&m->scratch);
        elaborate_by_kind(e, at->statement);
        td_arena_release(&m->scratch, mark);
        e->nesting--;
    }
}

/* A mistake in an outer `let` shows in each record under it, but is reported once. */
static void drop_repeated_error(const progress *at)
{
    td_model *m = at->e->model;
    td_losses *losses = &td_evaluator_of(m)->losses;
    const td_message *error = at->last_message ? at->last_message->next : m->task.log.first;
    for (size_t i = 0; error && i < at->e->lets.count; i++) {
        const td_assignment *let = at->e->lets.items[i];
        if (error->loc.begin < let->name_loc.begin || error->loc.begin >= let->value_loc.end)
            continue;
        if (losses->blamed_let == error->loc.begin)
            td_log_cut(&m->task.log, at->last_message);
        else
            losses->blamed_let = error->loc.begin;
        return;
    }
}

void td_check_error_count(td_model *m)
{
    if (m->task.log.errors > m->task.budget->limits[TD_OPTION_MAX_ERRORS])
        m->task.has_fatal_error = true;
    if (m->task.has_fatal_error)
        td_task_skip(&m->task);
}

/* One landing serves the whole list, since setting one up for each statement would cost time. */
bool td_elaborate_statements(td_elaborator *e, const td_statement *statements)
{
    if (!statements)
        return true;
    td_model *m = e->model;
    td_evaluator *evaluator = td_evaluator_of(m);
    size_t failures = evaluator->losses.failures;
    const td_frame *frames = evaluator->frames;
    td_loc outer_place = m->task.place;
    td_arena_mark mark = td_arena_save(&m->scratch);
    td_elaborator before = *e;

    progress at = { e, statements, NULL };
    while (!td_task_run(&m->task, elaborate_the_rest, &at)) {
        td_elaborator_restore(e, &before);
        td_arena_release(&m->scratch, mark);
        evaluator->frames = frames;
        evaluator->recursion = 0;
        if (!m->task.has_fatal_error)
            drop_repeated_error(&at);
        td_check_error_count(m);
        td_lose_statement(m, at.statement, !e->multiclass);
        at.statement = at.statement->next;
    }
    m->task.place = outer_place;
    return evaluator->losses.failures == failures;
}

typedef struct delivery {
    td_elaborator *e;
    const td_parsed *parsed;
} delivery;

static void elaborate_delivery(void *argument)
{
    const delivery *given = argument;
    td_elaborator *e = given->e;
    const td_complaint *unreported = given->parsed->complaints;
    e->complaints = &unreported;
    for (; unreported && unreported->kind == TD_MESSAGE_WARNING; unreported = unreported->next)
        td_warn(e->model, unreported->loc, "%s", unreported->text);
    td_elaborate_statements(e, given->parsed->statement);
    while (unreported)
        report_next_complaint(e);
    e->complaints = NULL;
    td_check_error_count(e->model);
}

bool td_elaborate_parsed(td_elaborator *e, const td_parsed *parsed)
{
    return td_task_run(&e->model->task, elaborate_delivery, &(delivery){ e, parsed });
}
