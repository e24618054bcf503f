#include "backends/c/shortcuts/sure_operands.h"

#include "backends/c/shortcuts/code_ranges.h"
#include "backends/target/rules/machine.h"

/* Each test goes through its class afresh, so a larger one gets no short cut. */
enum { MAX_MEMBERS = 64 };

/* Whether a register neither has forms nor is one, so that a test can go by its number alone. */
static bool is_formless(const c_unit *unit, size_t number)
{
    const register_note *note = &target_machine_of(unit->model)->register_notes[number];
    return !note->listed && !note->next_form;
}

/* For a class whose members are numbered in a row. */
static prefix_operand_test sure_members(const c_unit *unit, const target_class *reg_class)
{
    if (reg_class->by_mode || !reg_class->members.count || reg_class->members.count > MAX_MEMBERS)
        return (prefix_operand_test){ 0 };
    size_t low = SIZE_MAX, high = 0;
    for (size_t i = 0; i < reg_class->members.count; i++) {
        size_t number = reg_class->members.items[i]->number;
        if (!is_formless(unit, number))
            return (prefix_operand_test){ 0 };
        low = TD_MIN(low, number);
        high = TD_MAX(high, number);
    }
    if (high - low + 1 != reg_class->members.count)
        return (prefix_operand_test){ 0 };
    return (prefix_operand_test){
        .sure_kind = PREFIX_OPERAND_REG, .low = low, .span = high - low, .is_exact = true
    };
}

static prefix_operand_test sure_numbers(c_unit *unit, const target_rule *rule)
{
    bool is_field = rule->kind == RULE_FIELD;
    prefix_code_range range = c_first_code_range(unit, is_field ? rule->parts[0] : rule);
    if (range.kind != PREFIX_OPERAND_IMM || range.bias || range.code || (is_field && rule->code))
        return (prefix_operand_test){ 0 };
    uint64_t unstored = is_field ? range.mask & ~rule->mask : 0;
    return (prefix_operand_test){ .sure_kind = PREFIX_OPERAND_IMM,
                                  .low = range.low,
                                  .span = range.span,
                                  .zeros = unstored << range.shift | prefix_low_bits(range.shift) };
}

prefix_operand_test c_sure_operands(c_unit *unit, const operand_test *test)
{
    prefix_operand_test one = { .low = (uint64_t)test->value, .is_exact = true };
    switch (test->kind) {
    case OPERAND_IS_REGISTER:
        one.sure_kind = PREFIX_OPERAND_REG;
        one.is_exact = is_formless(unit, (size_t)test->value);
        return one;
    case OPERAND_IS_IMMEDIATE:
        one.sure_kind = PREFIX_OPERAND_IMM;
        return one;
    case OPERAND_IS_IN_CLASS:
        return sure_members(unit, &target_registers_of(unit->model)->classes[test->value - 1]);
    case OPERAND_FITS:
        return test->rule ? sure_numbers(unit, test->rule)
                          : (prefix_operand_test){ .is_exact = true };
    default:
        return (prefix_operand_test){ 0 };
    }
}
