/* The order in which an encoding's fields are decoded. A rule may look at operands, as RuleGiven
 * does, and those have to be decoded by then. Where that cannot be, it is an error. */
#include "backends/target/rules/reader.h"

typedef enum placing { UNPLACED, BEING_PLACED, PLACED } placing;

typedef struct field_sorter {
    target_model *model;
    pool *memory;
    const target_encoding *encoding;
    placing *states; /* by field */
    index_list order;
} field_sorter;

/* A field whose rule is being followed, and the other fields that the rule looks at. */
typedef struct field_needs {
    const target_field *field;
    index_list others;
} field_needs;

/* Some of the first 64 parts of a field's operand. */
typedef uint64_t part_set;

static const target_rule *rule_of(const field_sorter *sorter, const target_field *field)
{
    return target_field_rule(sorter->model, sorter->encoding, field).rule;
}

static bool looks_at_operands(const target_rule *rule)
{
    return rule && rule->kind == RULE_FIELD && rule->reads_others;
}

/* The field whose bits give the operand at a position, or NULL. */
static const target_field *field_giving(const field_sorter *sorter, size_t position)
{
    const target_layout *layout = sorter->encoding->layout;
    budget_spend(layout->count);
    for (size_t i = 0; i < layout->count; i++) {
        const target_field *field = &layout->fields[i];
        if (position - field->operand.first >= field->operand.count)
            continue;
        const target_rule *rule = rule_of(sorter, field);
        return !rule || rule->kind == RULE_FIELD ? field : NULL;
    }
    return NULL;
}

/* ---- What a rule looks at ---- */

static part_set part_at(const target_field *field, size_t position)
{
    size_t part = position - field->operand.first;
    return part < 64 ? (part_set)1 << part : 0;
}

static void note_look(field_sorter *sorter, field_needs *needs, const target_rule *rule,
                      size_t position, part_set decoded)
{
    const target_instr *instr = sorter->encoding->instr;
    if (position >= instr->operands->count)
        return;
    const char *name = instr->operands->items[position].name;
    const target_field *field = field_giving(sorter, position);
    if (!field)
        report_misfit(sorter->model->rules, rule->record, NULL,
                      "this looks at '$%s' of '%s', which has no bits to be decoded from", name,
                      instr->name);
    else if (field != needs->field)
        ARRAY_PUSH(sorter->memory, &needs->others,
                   (size_t)(field - sorter->encoding->layout->fields));
    else if (!(decoded & part_at(field, position)))
        report_misfit(sorter->model->rules, rule->record, NULL,
                      "this looks at '$%s' of '%s' before that is decoded; put it after the rule "
                      "that gives the operand",
                      name, instr->name);
}

/* Follows a rule for the operand at a position, as the decoder would. Takes the parts that are sure
 * to be decoded before it, and returns those that are once it has fitted. */
static part_set follow(field_sorter *sorter, field_needs *needs, const target_rule *rule,
                       size_t position, part_set decoded)
{
    size_t other = position + (size_t)rule->distance;
    part_set own = part_at(needs->field, position), after = UINT64_MAX;
    budget_spend(1);
    switch (rule->kind) {
    case RULE_GIVEN:
        note_look(sorter, needs, rule, other, decoded);
        return decoded;
    case RULE_CHOICE:
        for (size_t i = 0; i < rule->part_count; i++)
            if (rule->parts[i]->flags & RULE_DECODES)
                after &= follow(sorter, needs, rule->parts[i], position, decoded);
        return after;
    case RULE_GROUP:
        for (size_t i = 0; i < target_item_count(rule); i++) {
            if (!(rule->parts[i]->flags & RULE_DECODES))
                continue;
            after = follow(sorter, needs, rule->parts[i], position, decoded);
            decoded = rule->parts[i]->condition->count ? decoded : after;
        }
        return decoded;
    case RULE_BITS:
        if (rule->flags & (RULE_OF_MARK | RULE_OF_VIRTUAL))
            return decoded;
        follow(sorter, needs, rule->parts[0], position, decoded | own);
        return decoded | own;
    case RULE_PART:
        return rule->mask ? follow(sorter, needs, rule->parts[0], other, decoded) : decoded;
    case RULE_LITERAL:
        if (rule->distance)
            note_look(sorter, needs, rule, other, decoded);
        return follow(sorter, needs, rule->parts[0], position, decoded);
    case RULE_FIELD:
    case RULE_RANGE:
        return follow(sorter, needs, rule->parts[0], position, decoded);
    case RULE_NUMBER:
    case RULE_REGISTER:
    case RULE_SYMBOL:
    case RULE_ROW:
    case RULE_REG_ROW:
        return decoded | own;
    case RULE_TEXT:
    case RULE_REST:
        break;
    }
    return decoded;
}

/* ---- The order ---- */

/* Puts a field in the order, after those that it needs. */
static void place(field_sorter *sorter, size_t index)
{
    if (sorter->states[index] != UNPLACED)
        return;
    const target_field *fields = sorter->encoding->layout->fields;
    const target_rule *rule = rule_of(sorter, &fields[index]);
    field_needs needs = { .field = &fields[index] };
    if (looks_at_operands(rule))
        follow(sorter, &needs, rule, needs.field->operand.first, 0);

    sorter->states[index] = BEING_PLACED;
    for (size_t i = 0; i < needs.others.count; i++) {
        size_t other = needs.others.items[i];
        if (sorter->states[other] == BEING_PLACED)
            report_misfit(sorter->model->rules, sorter->encoding->record, NULL,
                          "'%s' cannot be decoded, because the rules of '$%s' and '$%s' each need "
                          "the other's operand first",
                          sorter->encoding->instr->name, fields[other].name, fields[index].name);
        place(sorter, other);
    }
    sorter->states[index] = PLACED;
    ARRAY_PUSH(sorter->memory, &sorter->order, index);
}

index_list target_decoding_order(target_model *model, const target_encoding *encoding, pool *memory)
{
    field_sorter sorter = { .model = model,
                            .memory = memory,
                            .encoding = encoding,
                            .states = POOL_ARRAY(memory, placing, encoding->layout->count) };
    /* These come first, because a hook for one may give other operands too. */
    for (size_t i = 0; i < encoding->layout->count; i++)
        if (!looks_at_operands(rule_of(&sorter, &encoding->layout->fields[i])))
            place(&sorter, i);
    for (size_t i = 0; i < encoding->layout->count; i++)
        place(&sorter, i);
    return sorter.order;
}
