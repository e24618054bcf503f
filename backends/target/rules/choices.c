/* Choices, and the ranges and literals that share out a field's codes among their alternatives. */
#include "backends/target/rules/reader.h"

#include <inttypes.h>

typedef ARRAY(const target_rule *) rule_list;

/* ---- Rows that cannot be told apart ---- */

/* Each use of a row starts from one of its sides, which must therefore settle the other. */
static const struct {
    rule_flag use;
    const char *clash, *remedy;
} row_uses[] = {
    { RULE_DECODES, "are stored alike, but are different operands", "RuleAccepted" },
    { RULE_ENCODES, "are the same operand, but are stored differently", "RuleShown" },
    { RULE_PRINTS, "are the same operand, but have different texts", "RuleAccepted" },
    { RULE_PARSES, "have the same text, but are different operands", "RuleShown" },
};

/* One side of a row, on the CPUs of some condition. It has no padding, and texts are interned. */
typedef struct row_side {
    enum { SIDE_CODE, SIDE_NUMBER, SIDE_REGISTER, SIDE_TEXT } kind;
    unsigned condition;
    uint64_t value;
} row_side;

/* The side that a use starts from, or the one that it gives. */
static row_side side_of(const target_rule *row, rule_flag use, bool is_result)
{
    bool is_operand = is_result == (use == RULE_DECODES || use == RULE_PARSES);
    if (!is_operand && (use == RULE_DECODES || use == RULE_ENCODES))
        return (row_side){ SIDE_CODE, .value = row->code };
    if (!is_operand && !(row->flags & RULE_IS_NAMED))
        return (row_side){ SIDE_TEXT, .value = (uintptr_t)row->text };
    return (row_side){ row->kind == RULE_ROW ? SIDE_NUMBER : SIDE_REGISTER,
                       .value = (uint64_t)row->value };
}

static const char *shown_row(rule_reader *in, const target_rule *row)
{
    const char *text = row->text;
    if (row->kind == RULE_REG_ROW)
        text = row->value ? in->model->registers.items[row->value - 1].name : "";
    return pool_printf(in->model->memory, "\"%s\" (stored as %" PRIu64 ")", text, row->code);
}

static bool rows_differ_in_use(rule_reader *in, const td_record *choice, const rule_list *parts,
                               size_t which)
{
    rule_flag use = row_uses[which].use;
    pool scratch = { 0 };
    MEMO(const target_rule *) seen = { 0 };
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < parts->count; i++) {
        const target_rule *row = parts->items[i];
        if ((row->kind != RULE_ROW && row->kind != RULE_REG_ROW) || !(row->flags & use) ||
            (use == RULE_PRINTS && row->flags & RULE_IS_ALIAS))
            continue;
        /* An earlier row that is for every CPU hides this one, whichever CPUs it is for. */
        row_side side = side_of(row, use, false);
        side.condition = (unsigned)target_no_condition(in->model)->number;
        size_t number = MEMO_FIND(&seen, &side, sizeof side);
        side.condition = (unsigned)row->condition->number;
        if (number == KEY_ABSENT)
            number = key_index_add(&scratch, &seen.keys, &side, sizeof side);
        if (number >= seen.count)
            ARRAY_PUSH(&scratch, &seen, row);
        const target_rule *first = seen.items[number];
        row_side earlier = side_of(first, use, true), later = side_of(row, use, true);
        is_sound = earlier.kind == later.kind && earlier.value == later.value;
        if (!is_sound)
            report_misfit(in, choice, NULL,
                          "the rows %s and %s %s; if that is meant, put the second in %s",
                          shown_row(in, first), shown_row(in, row), row_uses[which].clash,
                          row_uses[which].remedy);
    }
    pool_free(&scratch);
    return is_sound;
}

/* ---- Choices ---- */

/* An operand has one way to give an address, whichever alternative stores it. */
static bool branches_agree(const rule_list *parts)
{
    const target_rule *latest = NULL;
    for (size_t i = 0; i < parts->count; i++) {
        if (!jump_alike(latest, parts->items[i]))
            return false;
        if (parts->items[i]->branch)
            latest = parts->items[i];
    }
    return true;
}

static void add_alternative(rule_reader *in, rule_list *parts, const target_rule *rule)
{
    bool is_bare_choice =
        rule->kind == RULE_CHOICE && rule->flags == RULE_ANY_USE && !rule->condition->count;
    if (!is_bare_choice)
        ARRAY_PUSH(in->model->memory, parts, rule);
    for (size_t i = 0; is_bare_choice && i < rule->part_count; i++)
        ARRAY_PUSH(in->model->memory, parts, rule->parts[i]);
}

/* The same rule, but it prints no register that it could not store. */
static const target_rule *with_own_registers(rule_reader *in, const target_rule *rule)
{
    if (!rule->has_register)
        return rule;
    target_rule strict = *rule;
    rule_list parts = { 0 };
    for (size_t i = 0; i < rule->part_count; i++)
        ARRAY_PUSH(in->model->memory, &parts, with_own_registers(in, rule->parts[i]));
    strict.parts = parts.items;
    strict.flags |= rule->kind == RULE_REGISTER ? RULE_NEEDS_CODE : 0;
    return intern_rule(in, rule->record, strict);
}

/* A RuleRegister prints any register at all. It must leave a later alternative's to that. */
static void share_out_registers(rule_reader *in, rule_list *parts)
{
    bool has_later = false;
    for (size_t i = parts->count; i-- > 0;) {
        if (has_later)
            parts->items[i] = with_own_registers(in, parts->items[i]);
        has_later |= parts->items[i]->has_register && parts->items[i]->flags & RULE_PRINTS;
    }
}

const target_rule *read_choice(rule_reader *in, const td_record *record, rule_site site)
{
    const td_value *list = td_record_get(record, "RuleAlternatives");
    rule_list parts = { 0 };
    for (size_t i = 0; i < list_count(list); i++) {
        const target_rule *rule = read_rule(in, list_def(list, i), site);
        if (rule && list_count(list) == 1)
            return rule;
        if (rule)
            add_alternative(in, &parts, rule);
    }
    if (parts.count <= 1)
        return parts.count ? parts.items[0] : NULL;

    if (!branches_agree(&parts))
        return report_misfit(in, record, &site,
                             "these branches count from different places, or in different units");

    share_out_registers(in, &parts);
    target_rule choice = new_rule(in, RULE_CHOICE, parts.items);
    choice.part_count = parts.count;
    for (size_t i = 0; i < COUNT_OF(row_uses); i++)
        if (!(site.lost_uses & row_uses[i].use) && !rows_differ_in_use(in, record, &parts, i))
            return NULL;
    return intern_rule(in, record, choice);
}

/* ---- Ranges and literals ---- */

const target_rule *read_range(rule_reader *in, const td_record *record, rule_site site)
{
    int64_t first = int_or(td_record_get(record, "RuleFirst"), 0);
    int64_t last = int_or(td_record_get(record, "RuleLast"), 0);
    if (first < 0 || last < first)
        return report_misfit(in, record, NULL,
                             "the range from %" PRId64 " to %" PRId64 " is empty "
                             "or has negative codes",
                             first, last);
    if ((uint64_t)first > site.last_code)
        return NULL;

    uint64_t end = (uint64_t)last < site.last_code ? (uint64_t)last : site.last_code;
    const target_rule *inner =
        read_rule(in, rule_field(record, "RuleInner"), narrowed_site(site, end - (uint64_t)first));
    if (!inner)
        return NULL;
    target_rule range = new_rule(in, RULE_RANGE, &inner);
    range.code = (uint64_t)first;
    range.mask = end - (uint64_t)first;
    return intern_rule(in, record, range);
}

/* How far on the operand is that holds the instruction's literal; 0 if none does. */
static ptrdiff_t distance_to_holder(rule_reader *in, const td_record *record, const rule_site *site)
{
    const td_value *names = td_record_get(record, "RuleHolders");
    for (size_t i = 0; i < list_count(names); i++) {
        const char *name = text_or_empty(td_value_item(names, i));
        target_operand_ref holder;
        if (ask_operand_named(in, site, name, &holder))
            return (ptrdiff_t)holder.first - (ptrdiff_t)site->operand.first;
    }
    return 0;
}

const target_rule *read_literal(rule_reader *in, const td_record *record, rule_site site)
{
    int64_t size = int_or(td_record_get(record, "RuleSize"), 0);
    int64_t skip = int_or(td_record_get(record, "RuleSkip"), 0);
    int64_t marker = int_or(td_record_get(record, "RuleMarker"), -1);
    if (size < 1 || size > 8 || skip < 0 || skip > 8)
        return report_misfit(in, record, NULL, "a literal has 1 to 8 bytes, and skips at most 8");
    if (marker >= 0 && (uint64_t)marker > site.last_code)
        return NULL;

    size_t low_width = marker < 0 && site.has_field ? width_of(site.last_code) : 0;
    if (low_width + (size_t)size * 8 > 64)
        return report_misfit(in, record, &site,
                             "this literal and the %zu bits of its field need more than 64 bits",
                             low_width);
    rule_site wider = narrowed_site(site, low_bits(low_width + (size_t)size * 8));
    wider.has_field = marker >= 0 || site.has_field;
    ptrdiff_t distance = distance_to_holder(in, record, &site);
    wider.literal_size = distance ? 0 : (size_t)(skip + size);
    const target_rule *inner = read_rule(in, rule_field(record, "RuleInner"), wider);
    if (inner && inner->literal_size)
        return report_misfit(in, record, NULL, "a literal cannot hold another");
    if (!inner || !wider.has_field)
        return inner;

    target_rule literal = new_rule(in, RULE_LITERAL, &inner);
    literal.code = marker < 0 ? 0 : (uint64_t)marker;
    literal.mask = low_bits(low_width);
    literal.size = (size_t)size;
    literal.value = skip;
    literal.distance = distance;
    return intern_rule(in, record, literal);
}
