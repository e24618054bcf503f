#include "backends/c/shortcuts/meanings.h"

#include "backends/c/register_codes.h"
#include "backends/c/shortcuts/subjects.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

enum {
    MAX_CODE = 1023,      /* a wider field has one list of meanings for all its codes */
    MAX_LISTED_WIDTH = 7, /* a wider number is worked out from its code */
    MAX_WEIGHT = 500      /* a larger rule is left to the walk */
};

/* A FIELD rule's lists of meanings, by the bits of its code that `code_mask` selects. */
typedef struct meaning_table {
    size_t first;
    uint64_t code_mask;
} meaning_table;

typedef struct meaning_maker {
    c_unit *unit;
    const c_conditions *conditions;
    c_rows meanings;
    c_numbers tables;
    meaning_table *known_tables; /* by the serial of a FIELD; `first` is 0 until made */
} meaning_maker;

/* What is known on the way down a rule's tree. */
typedef struct descent {
    bool knows_code;
    uint64_t stored;                   /* the field's own code, if it is known */
    uint64_t offset;                   /* added to that, it gives the code of the rule in hand */
    const target_condition *condition; /* under which that rule is reached; NULL for always */
    const target_rule *given;          /* that must hold too, or NULL */
} descent;

/* ---- The meanings of one code ----
 *
 * Each function appends those that a rule gives. It returns true if, wherever the rule is reached,
 * one of them is taken, so that no later alternative matters. */

static bool add_meaning(meaning_maker *maker, const descent *at, prefix_meaning meaning)
{
    meaning.condition = (uint16_t)c_condition_number(maker->conditions, at->condition);
    if (at->given && meaning.kind == PREFIX_MEANING_REG) {
        meaning.kind = PREFIX_MEANING_GIVEN_REG;
        meaning.value = (int64_t)at->given->serial;
    } else if (at->given) {
        meaning.kind = PREFIX_MEANING_WALK;
    }
    if (meaning.condition == PREFIX_CONDITION_UNLISTED)
        meaning = (prefix_meaning){ .kind = PREFIX_MEANING_WALK };
    bool is_operand = meaning.kind == PREFIX_MEANING_REG || meaning.kind == PREFIX_MEANING_IMM;
    meaning.is_operand_if = is_operand ? meaning.condition : PREFIX_CONDITION_UNLISTED;
    c_append_row(&maker->meanings, "prefix_meaning", &meaning);
    return meaning.kind != PREFIX_MEANING_NUMBER;
}

static bool add_walk(meaning_maker *maker, const descent *at)
{
    return add_meaning(maker, at, (prefix_meaning){ .kind = PREFIX_MEANING_WALK });
}

static bool add_register(meaning_maker *maker, const descent *at, size_t number)
{
    return add_meaning(maker, at, (prefix_meaning){ .kind = PREFIX_MEANING_REG, .item = number });
}

static bool add_immediate(meaning_maker *maker, const descent *at, int64_t value)
{
    return add_meaning(maker, at, (prefix_meaning){ .kind = PREFIX_MEANING_IMM, .value = value });
}

/* Leaves the code to a NUMBER or a LITERAL rule. */
static bool add_left_to(meaning_maker *maker, const target_rule *rule, const descent *at)
{
    prefix_meaning meaning = { .item = rule->serial, .value = (int64_t)at->offset };
    meaning.kind = rule->kind == RULE_NUMBER ? PREFIX_MEANING_NUMBER : PREFIX_MEANING_LITERAL;
    return add_meaning(maker, at, meaning);
}

static bool add_number(meaning_maker *maker, const target_rule *rule, const descent *at)
{
    const rule_number *number = rule->number;
    if (!at->knows_code || number->width > MAX_LISTED_WIDTH || td_value_count(number->excluded))
        return add_left_to(maker, rule, at);
    prefix_number_rule row = { .min = number->min,
                               .max = number->max,
                               .scale = number->scale,
                               .bias = number->bias,
                               .width = (uint8_t)number->width,
                               .is_signed = number->is_signed };
    int64_t value = prefix_number_of_code(&row, at->stored + at->offset);
    return prefix_number_reaches(&row, value) && add_immediate(maker, at, value);
}

/* Whether the condition, which may be NULL, asks more of the CPU than has been asked so far. */
static bool asks_more(const descent *at, const target_condition *condition)
{
    return condition && condition->count && condition != at->condition;
}

/* The position of the first of the registers that has at least this code. */
static size_t first_with_code(const c_coded_register_list *registers, uint64_t code)
{
    size_t low = 0;
    for (size_t high = registers->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (registers->items[middle].code < code)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool add_registers(meaning_maker *maker, const target_rule *rule, const descent *at)
{
    target_model *model = maker->unit->model;
    c_coded_register_list all = c_register_codes(maker->unit, rule);
    uint64_t code = at->stored + at->offset;
    for (size_t i = first_with_code(&all, code); i < all.count && all.items[i].code == code; i++) {
        const target_register *reg = all.items[i].reg;
        const register_note *note = &target_machine_of(model)->register_notes[reg->number];
        if (!all.items[i].is_always_member)
            return add_walk(maker, at);
        if (!asks_more(at, note->condition))
            return add_register(maker, at, reg->number);
        if (at->condition)
            return add_walk(maker, at);
        add_register(maker, &(descent){ .condition = note->condition, .given = at->given },
                     reg->number);
    }
    return false;
}

static bool add_rule(meaning_maker *maker, const target_rule *rule, descent at);

static bool add_by_known_code(meaning_maker *maker, const target_rule *rule, descent at)
{
    uint64_t code = at.stored + at.offset;
    switch (rule->kind) {
    case RULE_REGISTER:
        return add_registers(maker, rule, &at);
    case RULE_ROW:
        return code == rule->code && add_immediate(maker, &at, rule->value);
    case RULE_REG_ROW:
        return code == rule->code && add_register(maker, &at, (size_t)rule->value);
    case RULE_RANGE:
        at.offset -= rule->code;
        return code - rule->code <= rule->mask && add_rule(maker, rule->parts[0], at);
    case RULE_LITERAL:
        return (rule->mask || code == rule->code) && add_left_to(maker, rule, &at);
    default:
        return add_walk(maker, &at);
    }
}

/* For a rule whose own condition is taken to hold. */
static bool add_applying_rule(meaning_maker *maker, const target_rule *rule, descent at)
{
    if (rule->kind == RULE_CHOICE) {
        for (size_t i = 0; i < rule->part_count; i++)
            if (add_rule(maker, rule->parts[i], at))
                return true;
        return false;
    }
    if (rule->kind == RULE_NUMBER)
        return add_number(maker, rule, &at);
    descent inside = at;
    const target_rule *subject =
        rule->kind == RULE_GROUP ? c_subject_of(rule, RULE_DECODES, &inside.given) : NULL;
    if (subject)
        return add_rule(maker, subject, inside) && inside.given == at.given;
    return at.knows_code ? add_by_known_code(maker, rule, at) : add_walk(maker, &at);
}

/* A meaning has room for one condition. */
static bool add_rule(meaning_maker *maker, const target_rule *rule, descent at)
{
    if (!(rule->flags & RULE_DECODES))
        return false;
    if (!asks_more(&at, rule->condition))
        return add_applying_rule(maker, rule, at);
    if (at.condition)
        return add_walk(maker, &at);
    at.condition = rule->condition;
    add_applying_rule(maker, rule, at);
    return false;
}

/* ---- Tables ---- */

/* Returns the position of the list. If no meaning is taken, the walk finds the error. */
static size_t add_list(meaning_maker *maker, const target_rule *field, descent at)
{
    size_t first = maker->meanings.count;
    if (!add_rule(maker, field->parts[0], at))
        add_walk(maker, &at);
    return c_share_rows_from(&maker->meanings, first);
}

static meaning_table add_table(meaning_maker *maker, const target_rule *field)
{
    uint64_t lists[MAX_CODE + 1], code_mask = 0;
    descent at = { .knows_code = field->mask <= MAX_CODE, .offset = field->code };
    while (at.knows_code && code_mask < field->mask)
        code_mask = code_mask * 2 + 1;

    bool are_alike = true;
    budget_spend(field->weight + code_mask);
    for (; at.stored <= code_mask; at.stored++) {
        lists[at.stored] = add_list(maker, field, at);
        are_alike = are_alike && lists[at.stored] == lists[0];
    }
    code_mask = are_alike ? 0 : code_mask;
    return (meaning_table){ c_numbers_add_run(&maker->tables, lists, code_mask + 1), code_mask };
}

static bool stores_a_bit_twice(const target_field *field)
{
    size_t width = 0;
    for (size_t i = 0; i < field->slice_count; i++)
        width += field->slices[i].width;
    return width != (size_t)__builtin_popcountll(field->mask);
}

/* The first table has one list, which is the walk. */
static meaning_table table_of(meaning_maker *maker, const c_ruled_field *source)
{
    const target_rule *rule = source->rule;
    if (!rule || rule->kind != RULE_FIELD || rule->weight > MAX_WEIGHT ||
        source->field.mask & (~rule->mask | rule->code) || stores_a_bit_twice(&source->field))
        return (meaning_table){ 0 };
    meaning_table *table = &maker->known_tables[rule->serial];
    if (!table->first)
        *table = add_table(maker, rule);
    return *table;
}

static void add_shortcut(meaning_maker *maker, c_rows *shortcuts, const c_ruled_field *source)
{
    const target_field *field = &source->field;
    meaning_table table = table_of(maker, source);
    target_slice slice = field->slice_count == 1 ? field->slices[0] : (target_slice){ 0 };
    bool is_split = field->slice_count > 1 || slice.value_bit || slice.width > 32;
    C_APPEND(shortcuts, prefix_field_shortcut, .table = table.first, .code_mask = table.code_mask,
             .mask = is_split ? 0 : ((uint64_t)1 << slice.width) - 1,
             .operand = field->operand.first, .word = slice.inst_bit / 64,
             .shift = slice.inst_bit % 64, .is_split = is_split);
}

void c_define_meanings(c_writer *w, const c_conditions *conditions, const c_ruled_field *fields,
                       size_t count)
{
    c_unit *unit = w->unit;
    size_t serials = target_rules_of(unit->model)->count + 1;
    meaning_maker maker = {
        .unit = unit,
        .conditions = conditions,
        .meanings = C_ROWS(unit, prefix_meaning),
        .tables.memory = unit->memory,
        .known_tables = POOL_ARRAY(unit->memory, meaning_table, serials),
    };
    add_walk(&maker, &(descent){ 0 });
    c_numbers_add(&maker.tables, 0);
    c_rows shortcuts = C_ROWS(unit, prefix_field_shortcut);
    for (size_t i = 0; i < count; i++)
        add_shortcut(&maker, &shortcuts, &fields[i]);

    c_template(w, "decoder_shortcuts.types");
    c_define_rows(w, "prefix_meanings", &maker.meanings, NULL);
    c_define_numbers(w, "prefix_meaning_tables", &maker.tables, "In prefix_meanings, by code.");
    c_define_rows(w, "prefix_field_shortcuts", &shortcuts, "One for each of the fields.");
}
