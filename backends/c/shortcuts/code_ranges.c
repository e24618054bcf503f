#include "backends/c/shortcuts/code_ranges.h"

#include "backends/c/register_codes.h"
#include "backends/c/shortcuts/subjects.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

enum {
    MAX_RANGES = 8, /* for one rule; they are tried in turn */
    BOTH_WAYS = RULE_ENCODES | RULE_DECODES
};

/* The ranges of one rule. */
typedef struct range_list {
    c_unit *unit;
    const c_conditions *conditions;
    prefix_code_range items[MAX_RANGES];
    size_t count;
} range_list;

/* False if the list is full. */
static bool add_range(range_list *list, prefix_code_range range)
{
    if (list->count == MAX_RANGES)
        return false;
    list->items[list->count++] = range;
    return true;
}

/* ---- Numbers and registers ---- */

/* Whether int64_t has room for all the arithmetic below, and the scale is a power of two. */
static bool is_modest(const rule_number *number)
{
    return number->width >= 1 && number->width <= 32 && number->min <= number->max &&
           number->bias >= INT32_MIN && number->bias <= INT32_MAX && number->scale > 0 &&
           number->scale <= UINT16_MAX && !(number->scale & (number->scale - 1));
}

/* The least excluded number from `low` to `high`, or else `high + 1`. */
static int64_t next_excluded(const rule_number *number, int64_t low, int64_t high)
{
    int64_t least = high + 1;
    for (size_t i = 0; i < td_value_count(number->excluded); i++) {
        int64_t value;
        if (td_value_int(td_value_item(number->excluded, i), &value) && value >= low)
            least = TD_MIN(least, value);
    }
    return least;
}

static void add_numbers(range_list *list, const rule_number *number)
{
    int64_t codes = (int64_t)1 << number->width, scale = number->scale;
    int64_t lowest = (number->is_signed ? -codes / 2 : 0) * scale + number->bias;
    int64_t high = TD_MIN(number->max, lowest + (codes - 1) * scale);
    for (int64_t low = TD_MAX(number->min, lowest); low <= high && list->count < MAX_RANGES;) {
        low = lowest + (low - lowest + scale - 1) / scale * scale;
        int64_t past = next_excluded(number, low, high);
        if (low < past)
            add_range(list, (prefix_code_range){ .kind = PREFIX_OPERAND_IMM,
                                                 .low = (uint64_t)low,
                                                 .span = (uint64_t)(past - 1 - low),
                                                 .shift = (uint8_t)__builtin_ctzll((uint64_t)scale),
                                                 .bias = (uint64_t)number->bias,
                                                 .mask = (uint64_t)codes - 1 });
        low = past + 1;
    }
}

static void add_registers(range_list *list, const target_rule *rule)
{
    c_register_range_list sure = c_coded_ranges(list->unit, rule, &(c_register_range){ 0 });
    for (const c_register_range *each = sure.items; each < TD_END(sure); each++)
        add_range(list, (prefix_code_range){ .kind = PREFIX_OPERAND_REG,
                                             .low = each->first,
                                             .span = each->last - each->first,
                                             .condition = (uint16_t)c_condition_number(
                                                 list->conditions, each->condition),
                                             .bias = (uint64_t)rule->value,
                                             .mask = rule->mask });
}

/* ---- Rules ---- */

/* False if an earlier row might take its operand or its code. A form's row takes the listed
 * register too. */
static bool add_row(range_list *list, const target_rule *row)
{
    const register_note *notes = target_machine_of(list->unit->model)->register_notes;
    if (row->kind == RULE_REG_ROW && notes[row->value].listed)
        return false;
    prefix_code_range range = { .kind =
                                    row->kind == RULE_ROW ? PREFIX_OPERAND_IMM : PREFIX_OPERAND_REG,
                                .low = (uint64_t)row->value,
                                .code = row->code };
    for (const prefix_code_range *each = list->items; each < list->items + list->count; each++)
        if (each->code == range.code || (each->kind == range.kind && each->low == range.low))
            return false;
    return add_range(list, range);
}

/* True if the list then accounts for all that the rule encodes and decodes, so that the next
 * alternative may be added. That is so only of rows. */
static bool add_rule(range_list *list, const target_rule *rule)
{
    if (!(rule->flags & BOTH_WAYS))
        return true;
    if ((rule->flags & BOTH_WAYS) != BOTH_WAYS || rule->condition->count)
        return false;
    if (rule->kind == RULE_ROW || rule->kind == RULE_REG_ROW)
        return add_row(list, rule);
    if (rule->kind == RULE_CHOICE) {
        for (size_t i = 0; i < rule->part_count; i++)
            if (!add_rule(list, rule->parts[i]))
                return false;
        return true;
    }
    if (rule->kind == RULE_GROUP) {
        const target_rule *given = NULL, *subject = c_subject_of(rule, RULE_ENCODES, &given);
        return subject && subject == c_subject_of(rule, RULE_DECODES, &given) && !given &&
               add_rule(list, subject);
    }
    if (rule->kind == RULE_NUMBER && !list->count && is_modest(rule->number))
        add_numbers(list, rule->number);
    else if (rule->kind == RULE_REGISTER && !list->count)
        add_registers(list, rule);
    return false;
}

c_code_ranges c_start_code_ranges(c_unit *unit)
{
    c_code_ranges ranges = {
        .unit = unit,
        .conditions = c_list_conditions(unit),
        .rows = C_ROWS(unit, prefix_code_range),
        .firsts = POOL_ARRAY(unit->memory, size_t, target_rules_of(unit->model)->count + 1),
    };
    C_SHARE(&ranges.rows, prefix_code_range, 0);
    return ranges;
}

size_t c_code_ranges_for(c_code_ranges *ranges, const target_rule *rule)
{
    if (!rule || rule->kind != RULE_FIELD)
        return 0;
    if (!ranges->firsts[rule->serial]) {
        budget_spend(rule->weight);
        range_list list = { .unit = ranges->unit, .conditions = &ranges->conditions };
        add_rule(&list, rule->parts[0]);
        size_t first = ranges->rows.count;
        for (size_t i = 0; i < list.count; i++)
            c_append_row(&ranges->rows, "prefix_code_range", &list.items[i]);
        C_APPEND(&ranges->rows, prefix_code_range, 0);
        ranges->firsts[rule->serial] = c_share_rows_from(&ranges->rows, first) + 1;
    }
    return ranges->firsts[rule->serial] - 1;
}

prefix_code_range c_first_code_range(c_unit *unit, const target_rule *rule)
{
    static const c_conditions none;
    range_list list = { .unit = unit, .conditions = &none };
    add_rule(&list, rule);
    return list.items[0];
}
