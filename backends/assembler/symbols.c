/* Labels and constants. A constant is evaluated when it is first needed in each layout. */
#include "backends/assembler/program.h"
#include "backends/assembler/syntax.h"
#include "backends/support/budget.h"

/* Beyond this many errors, no time is spent on guessing what an unknown name should have been. */
enum { MAX_GUESSES = 100 };

static bool is_number(const char *name, size_t length)
{
    return length && strspn(name, "0123456789") >= length;
}

/* ---- Defining ---- */

static symbol *new_symbol(program *p, const char *name, size_t length)
{
    symbol *made = POOL_NEW(p->memory, symbol);
    made->name = pool_bytes(p->memory, name, length);
    made->statement = p->statements.count;
    return made;
}

/* NULL after adding a fault. */
static symbol *add_symbol(program *p, const char *name, size_t length)
{
    if (is_number(name, 1) || (length == 1 && *name == '.')) {
        add_fault(p, name, "'%.*s' cannot be the name of a symbol", (int)length, name);
        return NULL;
    }
    size_t number = key_index_add(p->memory, &p->names, name, length);
    if (number < p->symbols.count) {
        const symbol *first = p->symbols.items[number];
        add_fault(p, name, "'%s' is already defined, on line %u", first->name,
                  location_of(p, p->statements.items[first->statement].text).line);
        return NULL;
    }

    symbol *made = new_symbol(p, name, length);
    ARRAY_PUSH(p->memory, &p->symbols, made);
    made->is_register = engine_is_register(name, length);
    p->has_register_names |= made->is_register;
    if (made->is_register)
        report_at(p->report, TD_WARNING, location_of(p, name),
                  "'%s' is also a register, and means that wherever a register fits", made->name);
    return made;
}

static symbol *add_local_label(program *p, const char *name, size_t length)
{
    size_t number = key_index_add(p->memory, &p->local_names, name, length);
    ARRAY_RESERVE(p->memory, &p->local_labels, number + 1);
    symbol *made = new_symbol(p, name, length);
    ARRAY_PUSH(p->memory, &p->local_labels.items[number], made);
    return made;
}

void define_label(program *p, const char *name, size_t length)
{
    symbol *made =
        is_number(name, length) ? add_local_label(p, name, length) : add_symbol(p, name, length);
    if (made)
        add_statement(p, (statement){ .kind = STATEMENT_LABEL, .text = name, .defined = made });
}

void define_constant(program *p, const char *name, size_t length, const char *expression)
{
    symbol *made = add_symbol(p, name, length);
    if (made)
        add_statement(
            p, (statement){ .kind = STATEMENT_CONSTANT, .text = expression, .defined = made });
}

/* ---- Reading text ---- */

engine_text begin_text(program *p, const char *text)
{
    p->uses = (symbol_uses){ .horizon = has_lone_dot(text) ? p->current + 1 : 0 };
    p->reason.length = 0;
    return (engine_text){ .text = text,
                          .length = strlen(text),
                          .address = current_statement(p)->address,
                          .reason = p->is_reporting ? &p->reason : NULL };
}

static const char *guess_symbol(program *p)
{
    td_suggestions near = { .wanted =
                                pool_bytes(p->memory, p->uses.missing, p->uses.missing_length) };
    for (size_t i = 0; i < p->symbols.count && p->report->errors < MAX_GUESSES; i++)
        td_suggest(&near, p->symbols.items[i]->name);
    return did_you_mean(p->memory, &near);
}

bool fail_in(program *p, const engine_text *source)
{
    if (!p->is_reporting || p->uses.found_failed)
        return false;
    const char *place = source->text + (source->at < source->length ? source->at : source->length);
    return fail_at(p, place, "%s%s", buffer_string(&p->reason),
                   place == p->uses.missing ? guess_symbol(p) : "");
}

/* ---- Constants ---- */

static bool evaluate_constant(program *p, symbol *constant)
{
    p->current = constant->statement;
    engine_text source = begin_text(p, current_statement(p)->text);
    source.takes_any_name = true;
    budget_spend(1 + source.length / BYTES_PER_STEP);
    if (!engine_evaluate(&p->config, &source, &constant->value))
        return fail_in(p, &source);
    constant->horizon = p->uses.horizon;
    return expect_end(p, &source);
}

static void start_waiting(program *p, symbol *constant)
{
    constant->layout = p->layout;
    constant->state = CONSTANT_WAITING;
    ARRAY_PUSH(p->memory, &p->waiting, constant);
}

/* Evaluates a constant after those that it needs. A list stands in for recursion, so that a chain
 * of them may have any length. */
static void resolve_constant(program *p, symbol *wanted)
{
    size_t current = p->current;
    symbol_uses uses = p->uses;
    bool is_reporting = p->is_reporting;
    p->is_reporting = false;
    for (start_waiting(p, wanted); p->waiting.count;) {
        symbol *constant = p->waiting.items[p->waiting.count - 1];
        bool is_known = evaluate_constant(p, constant);
        symbol *needed = p->uses.needed;
        if (needed && needed->layout != p->layout) {
            start_waiting(p, needed);
            continue;
        }
        constant->state = needed ? CONSTANT_CIRCULAR : is_known ? CONSTANT_KNOWN : CONSTANT_FAILED;
        p->waiting.count--;
    }
    p->is_reporting = is_reporting;
    p->uses = uses;
    p->current = current;
}

bool check_constant(program *p)
{
    symbol *constant = current_statement(p)->defined;
    if (constant->layout != p->layout)
        resolve_constant(p, constant);
    if (constant->state == CONSTANT_CIRCULAR)
        return fail_at(p, skip_blanks(current_statement(p)->text),
                       "'%s' is defined in terms of itself", constant->name);
    return constant->state == CONSTANT_KNOWN || evaluate_constant(p, constant);
}

static bool use_constant(program *p, symbol *constant, prefix_operand *value)
{
    if (p->waiting.count &&
        (constant->layout != p->layout || constant->state == CONSTANT_WAITING)) {
        p->uses.needed = constant;
        return false;
    }
    if (constant->layout != p->layout)
        resolve_constant(p, constant);
    p->uses.found_failed |= constant->state != CONSTANT_KNOWN;
    *value = constant->value;
    return constant->state == CONSTANT_KNOWN;
}

/* ---- Looking up ---- */

/* For 1b or 1f. */
static symbol *find_local_label(const program *p, const char *name, size_t length)
{
    size_t number = key_index_find(&p->local_names, name, length - 1);
    if (number == KEY_ABSENT)
        return NULL;
    symbol *const *labels = p->local_labels.items[number].items;
    size_t count = p->local_labels.items[number].count, earlier = 0;
    for (size_t end = count; earlier < end;) {
        size_t middle = earlier + (end - earlier) / 2;
        if (labels[middle]->statement < p->current)
            earlier = middle + 1;
        else
            end = middle;
    }
    if (name[length - 1] == 'b')
        return earlier ? labels[earlier - 1] : NULL;
    return earlier < count ? labels[earlier] : NULL;
}

static symbol *symbol_named(const program *p, const char *name, size_t length)
{
    if (*name >= '0' && *name <= '9')
        return find_local_label(p, name, length);
    size_t number = key_index_find(&p->names, name, length);
    return number == KEY_ABSENT ? NULL : p->symbols.items[number];
}

bool find_symbol(const prefix_config *config, const char *name, size_t length,
                 prefix_operand *value)
{
    program *p = config->context;
    symbol *found = symbol_named(p, name, length);
    if (!found) {
        p->uses.missing = name;
        p->uses.missing_length = length;
        return false;
    }

    const statement *definition = &p->statements.items[found->statement];
    bool is_label = definition->kind == STATEMENT_LABEL;
    if (is_label)
        *value = prefix_imm_operand((int64_t)definition->address);
    else if (!use_constant(p, found, value))
        return false;

    symbol_uses *uses = &p->uses;
    size_t horizon = is_label ? found->statement + 1 : found->horizon;
    uses->horizon = horizon > uses->horizon ? horizon : uses->horizon;
    uses->has_several |= uses->last && uses->last_name != name;
    uses->last = found;
    uses->last_name = name;
    uses->found_register |= found->is_register;
    return true;
}
