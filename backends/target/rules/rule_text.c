/* A rule as a line of text, for the diff. */
#include "backends/target/rules/reader.h"

#include <inttypes.h>

static void put_number(buffer *out, const rule_number *number)
{
    buffer_printf(out, "%s %zu bits, %" PRId64 "...", number->is_signed ? "signed" : "unsigned",
                  number->width, number->min);
    if (number->min < 0)
        buffer_int(out, number->max);
    else
        buffer_printf(out, "%" PRIu64, (uint64_t)number->max);
    if (number->scale != 1)
        buffer_printf(out, ", times %" PRId64, number->scale);
    if (number->bias)
        buffer_printf(out, ", plus %" PRId64, number->bias);
    if (list_count(number->excluded)) {
        buffer_text(out, ", not ");
        buffer_value(out, number->excluded);
    }
    if (number->radix != 10)
        buffer_printf(out, ", radix %zu", number->radix);
    if (number->digits)
        buffer_printf(out, ", %zu digits", number->digits);
    if (*number->plus || strcmp(number->minus, "-") != 0)
        buffer_printf(out, ", signs \"%s\" \"%s\"", number->plus, number->minus);
    buffer_text(out, number->has_capitals ? ", capitals" : "");
    buffer_text(out, number->is_bare ? ", bare" : "");
    buffer_text(out, number->wraps ? ", wraps" : "");
    buffer_text(out, number->refuses_addresses ? ", no addresses" : "");
    if (number->branch)
        buffer_printf(out, ", %s branch from %" PRId64 " by %" PRId64,
                      number->branch == BRANCH_ABSOLUTE ? "absolute" : "relative", number->from,
                      number->unit);
}

static void put_head(target_model *model, buffer *out, const target_rule *rule)
{
    switch (rule->kind) {
    case RULE_FIELD:
    case RULE_CHOICE:
        break;
    case RULE_NUMBER:
        put_number(out, rule->number);
        break;
    case RULE_REGISTER:
        buffer_printf(out, "register %s",
                      rule->reg_class ? td_record_name(rule->reg_class->record) : "of any class");
        if (rule->mask == UINT64_MAX && rule->code != UINT64_MAX)
            buffer_printf(out, " from %" PRId64, rule->value);
        break;
    case RULE_SYMBOL:
        buffer_printf(out, "symbol \"%s\"", rule->text);
        break;
    case RULE_ROW:
        buffer_printf(out, "%" PRIu64 " = %" PRId64 " \"%s\"", rule->code, rule->value, rule->text);
        break;
    case RULE_REG_ROW:
        buffer_printf(out, "%" PRIu64 " = %s", rule->code,
                      rule->value ? model->registers.items[rule->value - 1].name : "no register");
        buffer_text(out, rule->value && !(rule->flags & RULE_IS_NAMED) ? " \"\"" : "");
        break;
    case RULE_TEXT:
        buffer_printf(out, "\"%s\"", rule->text);
        break;
    case RULE_GIVEN:
        buffer_printf(out, "given operand %+td & 0x%" PRIx64 " = 0x%" PRIx64, rule->distance,
                      rule->mask, rule->code);
        break;
    case RULE_RANGE:
        buffer_printf(out, "codes %" PRIu64 "...%" PRIu64, rule->code, rule->code + rule->mask);
        break;
    case RULE_LITERAL:
        buffer_printf(out, "literal %" PRIu64 " of %zu bytes after %" PRId64 ", or operand %+td",
                      rule->code, rule->size, rule->value, rule->distance);
        buffer_text(out, rule->mask ? ", with low bits in the field" : "");
        break;
    case RULE_GROUP:
        buffer_text(out, rule->flags & RULE_ANY_ORDER ? "set" : "group");
        buffer_text(out, rule->flags & RULE_IS_SEPARATED ? " with separator" : "");
        buffer_text(out, rule->flags & RULE_NEEDS_TEXT ? " with text" : "");
        break;
    case RULE_BITS:
        if (rule->flags & (RULE_OF_MARK | RULE_OF_VIRTUAL))
            buffer_text(out, rule->flags & RULE_OF_MARK ? "mark" : "virtual");
        else
            buffer_printf(out, "bits 0x%" PRIx64, rule->mask);
        break;
    case RULE_PART:
        buffer_printf(out, "operand %+td", rule->distance);
        if (rule->mask)
            buffer_printf(out, " in 0x%" PRIx64, rule->mask);
        break;
    case RULE_REST:
        buffer_printf(out, "the rest with \"%s\"", rule->text);
        break;
    }
}

static void put_limits(buffer *out, const target_rule *rule)
{
    static const char *const uses[] = { "decoding", "encoding", "printing", "parsing" };
    for (size_t i = 0; i < rule->condition->count; i++) {
        const target_feature_test *test = &rule->condition->tests[i];
        const char *joint = !i ? " if " : test[-1].or_next ? " or " : " and ";
        buffer_printf(out, "%s%c%s", joint, test->present ? '+' : '-', test->feature->name);
    }
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        if (!(rule->flags >> i & 1))
            buffer_printf(out, " not %s", uses[i]);
    buffer_text(out, rule->flags & RULE_IS_ALIAS ? " as an alias" : "");
}

static void put_rule(target_model *model, buffer *out, const target_rule *rule)
{
    bool has_brackets = rule->part_count && rule->kind != RULE_FIELD;
    put_head(model, out, rule);
    buffer_text(out, has_brackets ? "(" : "");
    for (size_t i = 0; i < rule->part_count; i++) {
        buffer_text(out, !i ? "" : rule->kind == RULE_CHOICE ? " | " : "; ");
        put_rule(model, out, rule->parts[i]);
    }
    buffer_text(out, has_brackets ? ")" : "");
    put_limits(out, rule);
}

const char *target_rule_text(target_model *model, const target_rule *rule)
{
    rule_reader *in = model->rules;
    ARRAY_RESERVE(model->memory, &in->descriptions, rule->serial + 1);
    const char **known = &in->descriptions.items[rule->serial];
    if (!*known) {
        buffer text = { 0 };
        put_rule(model, &text, rule);
        *known = buffer_finish(&text, model->memory);
    }
    return *known;
}
