/* The rules that hold no others: numbers, registers, symbols, rows and texts. */
#include "backends/target/rules/machine.h"
#include "backends/target/rules/reader.h"

#include <inttypes.h>

static int64_t int_field(const td_record *record, const char *name)
{
    return int_or(td_record_get(record, name), 0);
}

static const char *text_field(const td_record *record, const char *name)
{
    return text_or_empty(td_record_get(record, name));
}

/* ---- Numbers ---- */

static bool value_of_code(const rule_number *number, int64_t code, int64_t *value)
{
    return !__builtin_mul_overflow(code, number->scale, value) &&
           !__builtin_add_overflow(*value, number->bias, value);
}

/* Sets `min` and `max` to the values that the codes reach. False if 64 bits cannot hold them. */
static bool find_reach(rule_number *number, uint64_t last_code)
{
    if (!number->is_signed && last_code > INT64_MAX) {
        number->min = 0;
        number->max = (int64_t)last_code;
        return number->scale == 1 && number->bias == 0;
    }
    int64_t highest = (int64_t)(number->is_signed ? low_bits(number->width) >> 1 : last_code);
    int64_t lowest = number->is_signed && number->width ? -highest - 1 : 0;
    bool rises = number->scale > 0;
    return value_of_code(number, lowest, rises ? &number->min : &number->max) &&
           value_of_code(number, highest, rises ? &number->max : &number->min);
}

/* False if no value is left. */
static bool narrow_reach(rule_number *number, int64_t min, int64_t max)
{
    if (min == INT64_MIN && max == INT64_MAX)
        return true;
    if (number->max < number->min)
        number->max = INT64_MAX;
    number->min = min > number->min ? min : number->min;
    number->max = max < number->max ? max : number->max;
    return number->min <= number->max;
}

static const char *fault_of_number(const td_record *record)
{
    int64_t width = int_field(record, "RuleWidth"), radix = int_field(record, "RuleRadix");
    int64_t digits = int_field(record, "RuleDigits");
    if (width < 0 || width > 64)
        return "a number's width must be from 1 to 64";
    if (radix != 0 && radix != 2 && radix != 10 && radix != 16)
        return "a number's radix must be 2, 10 or 16, or 0 for no text";
    if (digits < 0 || digits > 64)
        return "a number may have at most 64 digits";
    return int_field(record, "RuleScale") ? NULL : "a number's scale may not be 0";
}

static const target_rule *number_rule(rule_reader *in, const td_record *record, rule_number number)
{
    target_rule rule = new_rule(in, RULE_NUMBER, NULL);
    rule.number = intern_number(in, number);
    return intern_rule(in, record, rule);
}

const target_rule *read_number(rule_reader *in, const td_record *record, rule_site site)
{
    const char *fault = fault_of_number(record);
    if (fault)
        return report_misfit(in, record, NULL, "%s", fault);
    size_t width = (size_t)int_field(record, "RuleWidth");
    if (width && site.has_field && width != width_of(site.last_code))
        return report_misfit(in, record, &site, "this number has %zu bits, but its field has %zu",
                             width, width_of(site.last_code));

    uint64_t last_code = width && !site.has_field ? low_bits(width) : site.last_code;
    rule_number number = {
        .scale = int_field(record, "RuleScale"),
        .bias = int_field(record, "RuleBias"),
        .excluded = td_record_get(record, "RuleExcluded"),
        .plus = text_field(record, "RulePlus"),
        .minus = text_field(record, "RuleMinus"),
        .width = width_of(last_code),
        .radix = (size_t)int_field(record, "RuleRadix"),
        .digits = (size_t)int_field(record, "RuleDigits"),
        .is_signed = int_field(record, "RuleIsSigned"),
        .has_capitals = int_field(record, "RuleCapitals"),
        .is_bare = int_field(record, "RuleIsBare"),
        .refuses_addresses = !int_field(record, "RuleTakesAddresses"),
        .wraps = int_field(record, "RuleWraps"),
    };
    if (!find_reach(&number, last_code)) {
        if (width || site.has_field)
            return report_misfit(in, record, &site, "this number's values need more than 64 bits");
        number.min = number.is_signed ? INT64_MIN : number.bias;
        number.max = INT64_MAX;
    }
    if (!narrow_reach(&number, int_field(record, "RuleMin"), int_field(record, "RuleMax")))
        return report_misfit(in, record, &site,
                             "no code of %zu bits gives a value between this number's min and max",
                             number.width);
    if (number.radix && number.min < 0 && number.max > 0 && !strcmp(number.plus, number.minus))
        return report_misfit(in, record, NULL, "this number's plus and minus are written alike");
    return number_rule(in, record, number);
}

const target_rule *read_branch(rule_reader *in, const td_record *record, rule_site site)
{
    const target_rule *offset = read_rule(in, rule_field(record, "RuleOffset"), site);
    if (!offset)
        return NULL;
    rule_number number = *offset->number;
    number.branch = int_field(record, "RuleIsAbsolute") ? BRANCH_ABSOLUTE : BRANCH_RELATIVE;
    number.unit = int_field(record, "RuleUnit");
    number.from = int_field(record, "RuleFrom");
    if (number.unit < 1)
        return report_misfit(in, record, NULL, "a branch's unit must be at least 1");
    if (int_field(record, "RuleFromEnd")) {
        number.from = (int64_t)((uint64_t)number.from + ask_size(in, &site) + site.literal_size);
        number.expects_no_literal = !site.literal_size;
    }

    target_rule rule = *offset;
    rule.number = intern_number(in, number);
    return intern_rule(in, record, rule);
}

/* As prefix_hides_sign(): the width then says which operands lead backwards. */
static size_t hidden_sign_of(const rule_number *branch)
{
    bool is_hidden = branch->branch == BRANCH_RELATIVE && branch->wraps && !branch->is_signed;
    return is_hidden ? branch->width : 0;
}

bool jump_alike(const target_rule *one, const target_rule *other)
{
    if (!one || !other || !one->branch || !other->branch)
        return true;
    const rule_number *a = one->branch->number, *b = other->branch->number;
    return a->branch == b->branch && a->unit == b->unit && a->from == b->from &&
           hidden_sign_of(a) == hidden_sign_of(b);
}

/* ---- Registers ---- */

static bool has_member_with_code(rule_reader *in, const target_class *reg_class,
                                 const target_rule *rule)
{
    for (size_t mode = 0; reg_class->by_mode && mode < in->model->features.mode_count; mode++)
        if (reg_class->by_mode[mode] && has_member_with_code(in, reg_class->by_mode[mode], rule))
            return true;
    budget_spend(reg_class->members.count / 8);
    for (size_t i = 0; i < reg_class->members.count; i++)
        if (reg_class->members.items[i]->encoding - (uint64_t)rule->value <= rule->code)
            return true;
    return false;
}

/* With a base of -1, the code is the low bits of the encoding. */
static const target_rule *register_rule(rule_reader *in, const td_record *record,
                                        const target_class *reg_class, int64_t base,
                                        const rule_site *site)
{
    target_rule rule = new_rule(in, RULE_REGISTER, NULL);
    rule.reg_class = reg_class;
    rule.code = site->last_code;
    rule.mask = base < 0 ? low_bits(width_of(site->last_code)) : UINT64_MAX;
    if (base >= 0) {
        rule.value = base;
        rule.flags |= site->has_field ? RULE_NEEDS_CODE : 0;
        if (!reg_class || !has_member_with_code(in, reg_class, &rule))
            return NULL;
    }
    return intern_rule(in, record, rule);
}

const target_rule *read_register(rule_reader *in, const td_record *record, rule_site site)
{
    const td_record *given = td_value_def(td_record_get(record, "RuleClass"));
    const target_class *reg_class =
        given ? target_find_class(in->model, given) : site.operand.type->reg_class;
    int64_t base = int_field(record, "RuleFirstEncoding");
    if (!reg_class && base < 0 && site.has_field)
        return report_misfit(in, record, &site,
                             "'%s' has no register class; RuleRegisterOf can give it one",
                             td_record_name(site.operand.type->record));
    return register_rule(in, record, reg_class, base, &site);
}

const target_rule *plain_rule(rule_reader *in, rule_site site)
{
    const target_operand_type *type = site.instr->operands->items[site.operand.first].type;
    const target_rule *parts[2] = { NULL };
    target_rule choice = new_rule(in, RULE_CHOICE, parts);
    choice.part_count = 0;
    if (type->kind == TARGET_OPERAND_REGISTER || type->kind == TARGET_OPERAND_ANY)
        parts[choice.part_count++] = register_rule(in, type->record, type->reg_class, -1, &site);
    if (type->kind != TARGET_OPERAND_REGISTER) {
        rule_number number = { .scale = 1,
                               .plus = "",
                               .minus = "-",
                               .width = width_of(site.last_code),
                               .radix = 10,
                               .is_signed = !site.has_field };
        find_reach(&number, site.last_code);
        parts[choice.part_count++] = number_rule(in, type->record, number);
    }
    return choice.part_count == 1 ? parts[0] : intern_rule(in, type->record, choice);
}

/* Whether some CPU lacks a member, or has a form of its own for one. */
static bool varies_by_cpu(rule_reader *in, const target_class *reg_class)
{
    const register_note *notes = target_machine_of(in->model)->register_notes;
    for (size_t mode = 0; reg_class->by_mode && mode < in->model->features.mode_count; mode++)
        if (reg_class->by_mode[mode] && varies_by_cpu(in, reg_class->by_mode[mode]))
            return true;
    budget_spend(reg_class->members.count / 8);
    for (size_t i = 0; i < reg_class->members.count; i++) {
        const register_note *note = &notes[reg_class->members.items[i]->number];
        if (note->condition || note->next_form)
            return true;
    }
    return false;
}

const target_rule *rule_for_varying_class(rule_reader *in, rule_site site)
{
    const target_operand_type *type = site.operand.type;
    if (site.is_for_text || site.operand.count > 1 || !type->reg_class ||
        !varies_by_cpu(in, type->reg_class))
        return NULL;
    return site.has_field ? register_rule(in, type->record, type->reg_class, -1, &site)
                          : plain_rule(in, site);
}

/* ---- Rows, symbols and texts ---- */

static const target_rule *finish_row(rule_reader *in, const td_record *record, target_rule row,
                                     const rule_site *site)
{
    row.code = (uint64_t)int_field(record, "RuleCode");
    if (row.code > site->last_code)
        return report_misfit(in, record, site,
                             "this row is stored as %" PRId64 ", but its field ends at %" PRIu64,
                             (int64_t)row.code, site->last_code);
    return intern_rule(in, record, row);
}

const target_rule *read_row(rule_reader *in, const td_record *record, rule_site site)
{
    target_rule row = new_rule(in, RULE_ROW, NULL);
    row.value = int_field(record, "RuleValue");
    row.text = text_field(record, "RuleSpelling");
    return finish_row(in, record, row, &site);
}

const target_rule *read_register_row(rule_reader *in, const td_record *record, rule_site site)
{
    const target_register *reg =
        target_find_register(in->model, td_value_def(td_record_get(record, "RuleReg")));
    target_rule row = new_rule(in, RULE_REG_ROW, NULL);
    row.value = reg ? (int64_t)reg->number : 0;
    const register_note *note = &target_machine_of(in->model)->register_notes[row.value];
    if (note->condition)
        row.condition = note->condition;
    row.flags |= reg && int_field(record, "RuleIsNamed") ? RULE_IS_NAMED : 0;
    return finish_row(in, record, row, &site);
}

const target_rule *read_symbol(rule_reader *in, const td_record *record, rule_site site)
{
    (void)site;
    target_rule rule = new_rule(in, RULE_SYMBOL, NULL);
    rule.text = text_field(record, "RuleBare");
    return intern_rule(in, record, rule);
}

const target_rule *read_text(rule_reader *in, const td_record *record, rule_site site)
{
    (void)site;
    target_rule rule = new_rule(in, RULE_TEXT, NULL);
    rule.text = text_field(record, "RuleSpelling");
    return intern_rule(in, record, rule);
}
