#include "eval/losses.h"

#include "eval/evaluator.h"

/* The iterators of the loops around a statement. Their spellings are no part of any name. */
typedef struct iterator {
    const td_symbol *symbol;
    const struct iterator *outer;
} iterator;

static void lose_name(td_model *m, const td_symbol *symbol)
{
    td_name *name = td_symbol_name(m, symbol);
    if (!name->is_lost)
        TD_PUSH(&m->arena, td_evaluator_of(m)->losses.names, name);
    name->is_lost = true;
}

static void lose_part(td_model *m, const td_symbol *symbol)
{
    const td_value *part = td_symbol_string(m, symbol);
    TD_PUSH(&m->arena, td_evaluator_of(m)->losses.name_parts, part);
}

static bool is_iterator(td_model *m, const td_symbol *symbol, const iterator *iterators)
{
    for (; iterators; iterators = iterators->outer)
        if (iterators->symbol == symbol)
            return true;
    return td_symbol_name(m, symbol)->local != NULL;
}

/* Loses the first word or string that a name is built from. False if there is none. */
static bool lose_first_part(td_model *m, const td_expr *name, const iterator *iterators)
{
    td_check_stack(m);
    if (name->kind == TD_EXPR_PASTE)
        return lose_first_part(m, name->left, iterators) ||
               (name->right && lose_first_part(m, name->right, iterators));
    for (const td_expr *item = name->items; item; item = item->next)
        if (lose_first_part(m, item, iterators))
            return true;
    bool is_text = name->kind == TD_EXPR_STRING ||
                   (name->kind == TD_EXPR_NAME && !is_iterator(m, name->symbol, iterators));
    if (is_text)
        lose_part(m, name->symbol);
    return is_text;
}

static void lose_defs(td_model *m, const td_statement *statement, const iterator *iterators)
{
    const td_expr *name = statement->value;
    td_losses *losses = &td_evaluator_of(m)->losses;
    losses->has_defs = true;
    if (!name)
        return;
    if (statement->kind == TD_STMT_DEF && name->kind == TD_EXPR_NAME &&
        !is_iterator(m, name->symbol, iterators))
        lose_name(m, name->symbol);
    else if (!lose_first_part(m, name, iterators))
        TD_PUSH(&m->arena, losses->name_parts, m->values.empty_string); /* it could be any */
}

static void lose_broken(td_model *m, const td_statement *statement)
{
    for (const td_expr *name = statement->value; name; name = name->next) {
        td_evaluator_of(m)->losses.has_defs = true;
        if (name->kind == TD_EXPR_NAME)
            lose_name(m, name->symbol);
        else
            lose_part(m, name->symbol);
    }
}

static void lose(td_model *m, const td_statement *statement, bool makes_defs,
                 const iterator *iterators);

static void lose_all(td_model *m, const td_statement *statements, bool makes_defs,
                     const iterator *iterators)
{
    td_check_stack(m);
    for (; statements; statements = statements->next)
        lose(m, statements, makes_defs, iterators);
}

static void lose(td_model *m, const td_statement *statement, bool makes_defs,
                 const iterator *iterators)
{
    td_spend(m, 1);
    switch (statement->kind) {
    case TD_STMT_CLASS:
    case TD_STMT_MULTICLASS:
    case TD_STMT_DEFTYPE:
    case TD_STMT_DEFVAR:
    case TD_STMT_DECLARE:
        lose_name(m, statement->name.symbol);
        break;
    case TD_STMT_DEF:
    case TD_STMT_DEFM:
        if (makes_defs)
            lose_defs(m, statement, iterators);
        break;
    case TD_STMT_DEFSET:
        lose_name(m, statement->name.symbol);
        lose_all(m, statement->body, makes_defs, iterators);
        break;
    case TD_STMT_FOREACH:
        lose_all(m, statement->body, makes_defs, &(iterator){ statement->name.symbol, iterators });
        break;
    case TD_STMT_IF:
        lose_all(m, statement->body, makes_defs, iterators);
        lose_all(m, statement->otherwise, makes_defs, iterators);
        break;
    case TD_STMT_LET_IN:
    case TD_STMT_BLOCK:
        lose_all(m, statement->body, makes_defs, iterators);
        break;
    case TD_STMT_BROKEN:
        lose_broken(m, statement);
        break;
    case TD_STMT_ASSERT:
    case TD_STMT_DUMP:
    case TD_STMT_QUERY:
    case TD_STMT_LET:
        break;
    }
}

void td_lose_statement(td_model *m, const td_statement *statement, bool makes_defs)
{
    td_evaluator_of(m)->losses.failures++;
    lose(m, statement, makes_defs, NULL);
}

/* The newest come first, as the likeliest. */
void td_skip_if_lost(td_model *m, const td_value *string)
{
    const td_losses *losses = &td_evaluator_of(m)->losses;
    if (string->as_name)
        td_skip_if_damaged(m, string->as_name);
    for (size_t i = losses->name_parts.count; i-- > 0;) {
        const td_value *part = losses->name_parts.items[i];
        td_spend(m, 1 + string->count / 16);
        if (!part->count || memmem(string->text, string->count, part->text, part->count))
            td_task_skip(&m->task);
    }
}

void td_forget_losses(td_losses *losses)
{
    while (losses->names.count)
        TD_POP(losses->names)->is_lost = false;
    losses->name_parts.count = 0;
    losses->failures = 0;
    losses->has_defs = false;
}
