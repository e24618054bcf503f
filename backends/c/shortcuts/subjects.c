#include "backends/c/shortcuts/subjects.h"

/* Whether a part of a group is sure to fit in this use, and to give neither operand nor code. */
static bool is_only_text(const target_rule *rule, rule_flag use)
{
    for (size_t i = 0; rule->kind == RULE_CHOICE && !rule->has_subject && i < rule->part_count;
         i++) {
        const target_rule *part = rule->parts[i];
        if (part->flags & use && !part->condition->count && is_only_text(part, use))
            return true;
    }
    return rule->kind == RULE_TEXT;
}

const target_rule *c_subject_of(const target_rule *group, rule_flag use, const target_rule **given)
{
    const target_rule *subject = NULL;
    for (size_t i = 0; i < target_item_count(group); i++) {
        const target_rule *part = group->parts[i];
        if (!(part->flags & use) || is_only_text(part, use))
            continue;
        if (subject || part->condition->count)
            return NULL;
        if (part->kind == RULE_GIVEN && part->distance && !*given)
            *given = part;
        else
            subject = part;
    }
    return subject;
}
