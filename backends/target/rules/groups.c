/* Groups, and the rules that choose what a part of one is about. */
#include "backends/target/rules/reader.h"

typedef ARRAY(const target_rule *) rule_list;

/* ---- Groups ---- */

static const target_rule *finish_group(rule_reader *in, const td_record *record, target_rule group,
                                       const rule_site *site)
{
    for (size_t i = 0; !site->is_in_group && i < group.part_count; i++)
        group.flags |= group.parts[i]->has_subject ? RULE_IS_WHOLE : 0;
    return intern_rule(in, record, group);
}

static const target_rule *read_item(rule_reader *in, const td_record *group, const td_value *item,
                                    rule_site site)
{
    const td_record *record = td_value_def(item);
    if (record && td_record_is_a(record, "RuleBase"))
        return read_rule(in, record, site);
    if (!value_if(item, TD_VALUE_STRING))
        return report_misfit(in, group, NULL, "%s in a group is neither a string nor a rule",
                             shown_value(in->model, item));

    target_rule text = new_rule(in, RULE_TEXT, NULL);
    text.text = td_value_string(item);
    return intern_rule(in, group, text);
}

static bool is_left_out(rule_reader *in, const td_value *item, const rule_site *site)
{
    if (value_if(item, TD_VALUE_STRING))
        return !td_value_count(item);
    return td_value_def(item) && !suits_instruction(in, td_value_def(item), site);
}

/* A rule that has only texts around it accounts for the operand alone, so that a choice in it can
 * go on past an alternative that leaves bits out. */
static size_t count_rules(const td_value *items)
{
    size_t count = 0;
    for (size_t i = 0; i < td_value_count(items); i++)
        count += td_value_def(td_value_item(items, i)) != NULL;
    return count;
}

/* A part that is limited to other instructions is left out. Any other that does not apply takes
 * the group with it, since the text would be incomplete. */
const target_rule *read_group(rule_reader *in, const td_record *record, rule_site site)
{
    const td_value *items = value_if(td_record_get(record, "RuleParts"), TD_VALUE_DAG);
    rule_site inside = site;
    inside.is_in_group |= count_rules(items) > 1;
    rule_list parts = { 0 };
    for (size_t i = 0; i < td_value_count(items); i++) {
        if (is_left_out(in, td_value_item(items, i), &site))
            continue;
        const target_rule *part = read_item(in, record, td_value_item(items, i), inside);
        if (!part)
            return NULL;
        ARRAY_PUSH(in->model->memory, &parts, part);
    }

    target_rule group = new_rule(in, RULE_GROUP, NULL);
    if (int_or(td_record_get(record, "RuleAnyOrder"), 0)) {
        if (parts.count > 64)
            return report_misfit(in, record, NULL, "at most 64 parts may be in any order");
        group.flags |= RULE_ANY_ORDER;
    }
    group.flags |= int_or(td_record_get(record, "RuleNeedsText"), 0) ? RULE_NEEDS_TEXT : 0;
    const target_rule *separator = read_rule(in, rule_field(record, "RuleSeparator"), inside);
    if (separator) {
        group.flags |= RULE_IS_SEPARATED;
        ARRAY_PUSH(in->model->memory, &parts, separator);
    }
    group.parts = parts.items;
    group.part_count = parts.count;
    return finish_group(in, record, group, &site);
}

/* ---- Bits ---- */

const target_rule *read_mask(rule_reader *in, const td_record *record, rule_site site)
{
    uint64_t mask = known_bits(td_record_get(record, "RuleSelected"));
    const char *source = text_or_empty(td_record_get(record, "RuleSource"));
    if (!mask)
        return report_misfit(in, record, NULL, "this rule selects no bits");
    if (site.has_field && strcmp(source, "virtual") == 0)
        return NULL;
    const target_rule *inner =
        read_rule(in, rule_field(record, "RuleInner"),
                  narrowed_site(site, low_bits((size_t)__builtin_popcountll(mask))));
    if (!inner)
        return NULL;

    target_rule bits = new_rule(in, RULE_BITS, &inner);
    bits.mask = mask;
    bits.flags |= strcmp(source, "mark") == 0 ? RULE_OF_MARK : 0;
    bits.flags |= strcmp(source, "virtual") == 0 ? RULE_OF_VIRTUAL : 0;
    const target_rule *rule = intern_rule(in, record, bits);
    if (!rule || site.is_in_group || bits.flags != RULE_ANY_USE)
        return rule;
    return finish_group(in, record, new_rule(in, RULE_GROUP, &rule), &site);
}

/* ---- Other operands ---- */

/* Finds the operand that RuleName and RuleIndex give. One of the variadic ones has no type. */
static bool find_other(rule_reader *in, const td_record *record, const rule_site *site,
                       target_operand_ref *other)
{
    const target_operands *operands = site->instr->operands;
    const char *name = text_or_empty(td_record_get(record, "RuleName"));
    int64_t index = int_or(td_record_get(record, "RuleIndex"), 0);
    if (*name)
        return ask_operand_named(in, site, name, other) ||
               report_misfit(in, record, site, "'%s' has no operand '$%s'%s", site->instr->name,
                             name, suggest_operand(in->model, operands, name));

    *other = ask_operand_at(in, site, site->operand.first + (size_t)index);
    if (index < -(int64_t)site->operand.first || index > TARGET_MAX_OPERANDS)
        return report_misfit(in, record, site, "there is no operand that far from this one");
    return other->type || rule_field(record, "RuleInner") ||
           report_misfit(in, record, site, "'%s' has no operand that far from this one",
                         site->instr->name);
}

static const target_rule *own_rule(rule_reader *in, rule_site site)
{
    operand_rule found = find_rule(in, site);
    return found.is_plain ? plain_rule(in, site) : found.rule;
}

const target_rule *read_part_rule(rule_reader *in, const td_record *record, rule_site site)
{
    const td_record *given = rule_field(record, "RuleInner");
    target_operand_ref other = { 0 };
    if (!find_other(in, record, &site, &other))
        return NULL;
    if (other.first == site.operand.first && other.count == site.operand.count) {
        site.origin++;
        return given ? read_rule(in, given, site) : own_rule(in, site);
    }

    rule_site there =
        other.type ? site_of(site.instr, site.encoding, other, field_of(site.encoding, other))
                   : site_of(site.instr, site.encoding, site.operand, NULL);
    there.is_for_text = site.is_for_text;
    there.depth = site.depth;
    uint64_t mask = known_bits(td_record_get(record, "RuleSelected"));
    if (mask) {
        if (other.first - site.operand.first >= site.operand.count)
            return report_misfit(in, record, &site,
                                 "only a part of the operand itself can have bits of its field");
        there = narrowed_site(there, low_bits((size_t)__builtin_popcountll(mask)));
    }
    const target_rule *inner = given ? read_rule(in, given, there) : own_rule(in, there);
    if (!inner)
        return NULL;

    target_rule part = new_rule(in, RULE_PART, &inner);
    part.distance = (ptrdiff_t)other.first - (ptrdiff_t)site.operand.first;
    part.mask = mask;
    part.flags |= other.type ? 0 : RULE_IS_VARIADIC;
    return intern_rule(in, record, part);
}

const target_rule *read_rest(rule_reader *in, const td_record *record, rule_site site)
{
    rule_site each = site_of(site.instr, site.encoding, site.operand, NULL);
    each.depth = site.depth;
    const target_rule *inner = read_rule(in, rule_field(record, "RuleInner"), each);
    if (!inner)
        return NULL;
    target_rule rest = new_rule(in, RULE_REST, &inner);
    rest.text = text_or_empty(td_record_get(record, "RuleSpelling"));
    return intern_rule(in, record, rest);
}

const target_rule *read_given(rule_reader *in, const td_record *record, rule_site site)
{
    target_operand_ref other = { 0 };
    if (!find_other(in, record, &site, &other))
        return NULL;
    target_rule given = new_rule(in, RULE_GIVEN, NULL);
    given.distance = (ptrdiff_t)other.first - (ptrdiff_t)site.operand.first;
    given.mask = known_bits(td_record_get(record, "RuleSelected"));
    given.code = known_bits(td_record_get(record, "RuleValue"));
    if (given.code & ~given.mask)
        return report_misfit(in, record, NULL, "this value has bits outside its mask");
    return intern_rule(in, record, given);
}
