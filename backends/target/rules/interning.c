/* Makes equal rules one pointer, so that the generated tables hold each once. */
#include "backends/target/rules/reader.h"

static const char *intern_text(rule_reader *in, const char *text)
{
    size_t number = key_index_add_name(in->model->memory, &in->texts.keys, text);
    if (number == in->texts.count)
        ARRAY_PUSH(in->model->memory, &in->texts, text);
    return in->texts.items[number];
}

static const target_rule *const *intern_parts(rule_reader *in, const target_rule *const *parts,
                                              size_t count)
{
    if (!count)
        return NULL;
    pool *memory = in->model->memory;
    size_t length = count * sizeof(const target_rule *);
    size_t number = key_index_add(memory, &in->part_lists.keys, parts, length);
    if (number == in->part_lists.count)
        ARRAY_PUSH(memory, &in->part_lists,
                   memcpy(POOL_ARRAY(memory, const target_rule *, count), parts, length));
    return in->part_lists.items[number];
}

const rule_number *intern_number(rule_reader *in, rule_number wanted)
{
    pool *memory = in->model->memory;
    wanted.plus = intern_text(in, wanted.plus);
    wanted.minus = intern_text(in, wanted.minus);
    size_t length = offsetof(rule_number, wraps) + sizeof wanted.wraps;
    size_t number = key_index_add(memory, &in->numbers.keys, &wanted, length);
    if (number == in->numbers.count) {
        rule_number *copy = POOL_NEW(memory, rule_number);
        *copy = wanted;
        ARRAY_PUSH(memory, &in->numbers, copy);
    }
    return in->numbers.items[number];
}

target_rule new_rule(rule_reader *in, rule_kind kind, const target_rule *const *inner)
{
    return (target_rule){ .kind = kind,
                          .flags = RULE_ANY_USE,
                          .condition = target_no_condition(in->model),
                          .parts = inner,
                          .part_count = inner != NULL,
                          .text = "" };
}

static bool is_about_its_operand(const target_rule *rule)
{
    if (rule->kind == RULE_PART)
        return rule->mask != 0;
    return rule->kind != RULE_TEXT && rule->kind != RULE_GIVEN && rule->kind != RULE_REST &&
           rule->kind != RULE_CHOICE && rule->kind != RULE_GROUP;
}

/* The parts of BITS and PART are about another value than the rule's own operand. */
static void sum_up_parts(target_rule *rule)
{
    bool is_literal = rule->kind == RULE_LITERAL;
    rule->weight = 1;
    rule->literal_size = is_literal && !rule->distance ? rule->size + (size_t)rule->value : 0;
    rule->branch = rule->kind == RULE_NUMBER && rule->number->branch ? rule : NULL;
    rule->reads_others = rule->kind == RULE_GIVEN || (is_literal && rule->distance);
    rule->takes_rest = rule->kind == RULE_REST || rule->flags & RULE_IS_VARIADIC;
    rule->has_subject = is_about_its_operand(rule);
    rule->has_register = rule->kind == RULE_REGISTER || (rule->kind == RULE_REG_ROW && rule->value);
    for (size_t i = 0; rule->parts && i < rule->part_count; i++) {
        const target_rule *part = rule->parts[i];
        rule->weight += part->weight;
        rule->takes_rest |= part->takes_rest;
        if (rule->kind == RULE_REST || (rule->kind == RULE_PART && !rule->mask))
            continue;
        rule->has_subject |= part->has_subject;
        rule->has_register |= part->has_register && rule->kind != RULE_BITS;
        rule->reads_others |= part->reads_others;
        if (part->literal_size > rule->literal_size)
            rule->literal_size = part->literal_size;
        if (!rule->branch && rule->kind != RULE_BITS && rule->kind != RULE_PART)
            rule->branch = part->branch;
    }
}

const target_rule *intern_rule(rule_reader *in, const td_record *record, target_rule wanted)
{
    pool *memory = in->model->memory;
    wanted.text = intern_text(in, wanted.text);
    wanted.parts = intern_parts(in, wanted.parts, wanted.part_count);
    size_t length = offsetof(target_rule, flags) + sizeof wanted.flags;
    size_t number = MEMO_FIND(&in->rules, &wanted, length);
    if (number != KEY_ABSENT)
        return in->rules.items[number];

    target_rule *rule = POOL_NEW(memory, target_rule);
    *rule = wanted;
    rule->record = record;
    sum_up_parts(rule);
    if (rule->weight > RULE_MAX_WEIGHT)
        return report_misfit(in, record, NULL, "this rule is made of more than %d rules",
                             RULE_MAX_WEIGHT);
    rule->serial = in->rules.count + 1;
    MEMO_ADD(memory, &in->rules, rule, length, rule);
    return rule;
}
