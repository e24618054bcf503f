#include "backends/inline/settled_rules.h"

enum { BOTH_WAYS = RULE_DECODES | RULE_ENCODES };

bool cpu_satisfies(const machine *cpu, const target_condition *condition)
{
    bool has_passed = false;
    for (size_t i = 0; i < condition->count; i++) {
        const target_feature_test *test = &condition->tests[i];
        prefix_feature feature = (prefix_feature)test->feature->number;
        has_passed |= prefix_has_feature(&cpu->config.features, feature) == test->present;
        if (!test->or_next && !has_passed)
            return false;
        has_passed &= test->or_next;
    }
    return true;
}

static bool is_only_text(const target_rule *rule)
{
    return rule->kind == RULE_TEXT || rule->kind == RULE_REST ||
           (rule->kind == RULE_PART && !rule->mask);
}

/* In a choice a text counts, since it may be chosen in place of what follows. */
static bool has_a_say(const machine *cpu, const target_rule *rule, size_t index)
{
    const target_rule *part = rule->parts[index];
    bool is_separator = rule->flags & RULE_IS_SEPARATED && index + 1 == rule->part_count;
    if (rule->kind == RULE_GROUP && (is_separator || is_only_text(part)))
        return false;
    return part->flags & BOTH_WAYS && cpu_satisfies(cpu, part->condition);
}

rule_list coding_parts(const machine *cpu, pool *memory, const target_rule *rule)
{
    rule_list parts = { 0 };
    for (size_t i = 0; i < rule->part_count; i++)
        if (has_a_say(cpu, rule, i))
            ARRAY_PUSH(memory, &parts, rule->parts[i]);
    return parts;
}

const target_rule *settle_inner_rule(const machine *cpu, pool *memory, const target_rule *outer,
                                     rule_list *rows)
{
    rule_list parts = coding_parts(cpu, memory, outer);
    const target_rule *inner = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const target_rule *part = parts.items[i];
        if (outer->kind == RULE_CHOICE && part->kind == RULE_ROW)
            ARRAY_PUSH(memory, rows, part);
        else if (inner)
            return outer;
        else
            inner = part;
    }
    if (!inner || (inner->flags & BOTH_WAYS) != BOTH_WAYS)
        return NULL;
    bool holds_others = inner->kind == RULE_CHOICE || inner->kind == RULE_GROUP;
    return holds_others ? settle_inner_rule(cpu, memory, inner, rows) : inner;
}

bool involves_others(const machine *cpu, const target_rule *outer)
{
    budget_spend(outer->part_count);
    for (size_t i = 0; i < outer->part_count; i++) {
        const target_rule *part = outer->parts[i];
        if (!has_a_say(cpu, outer, i) || is_only_text(part))
            continue;
        if (part->kind == RULE_GIVEN || part->kind == RULE_PART || part->distance ||
            involves_others(cpu, part))
            return true;
    }
    return false;
}
