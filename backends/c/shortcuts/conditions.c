#include "backends/c/shortcuts/conditions.h"

#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

static void add_condition(pool *memory, c_conditions *conditions, const target_condition *condition)
{
    if (c_condition_number(conditions, condition) != PREFIX_CONDITION_UNLISTED ||
        conditions->items.count == PREFIX_NUM_CONDITIONS)
        return;
    ARRAY_RESERVE(memory, &conditions->numbers, condition->number + 1);
    conditions->numbers.items[condition->number] = conditions->items.count;
    ARRAY_PUSH(memory, &conditions->items, condition);
}

c_conditions c_list_conditions(const c_unit *unit)
{
    c_conditions conditions = { 0 };
    for (size_t i = 0; i <= PREFIX_CONDITION_UNLISTED; i++)
        ARRAY_PUSH(unit->memory, &conditions.items, target_no_condition(unit->model));

    const target_rules *rules = target_rules_of(unit->model);
    for (size_t i = 0; i < rules->count; i++)
        add_condition(unit->memory, &conditions, rules->items[i]->condition);
    const register_note *notes = target_machine_of(unit->model)->register_notes;
    for (size_t i = 0; i <= target_registers_of(unit->model)->count; i++)
        add_condition(unit->memory, &conditions, notes[i].condition);
    const target_instrs *instrs = target_instrs_of(unit->model);
    for (size_t i = 0; i < instrs->count; i++)
        if (!target_instr_is(&instrs->items[i], TARGET_FLAG_PSEUDO))
            add_condition(unit->memory, &conditions, instrs->items[i].condition);
    return conditions;
}

size_t c_condition_number(const c_conditions *conditions, const target_condition *condition)
{
    if (!condition || !condition->count)
        return PREFIX_CONDITION_ALWAYS;
    const index_list *numbers = &conditions->numbers;
    size_t number = condition->number < numbers->capacity ? numbers->items[condition->number] : 0;
    return number ? number : PREFIX_CONDITION_UNLISTED;
}

void c_define_conditions(c_writer *w, const c_conditions *conditions, c_rows *tests)
{
    c_rows rows = C_ROWS(w->unit, prefix_condition);
    for (size_t i = 0; i < conditions->items.count; i++) {
        const target_condition *condition = conditions->items.items[i];
        C_APPEND(&rows, prefix_condition, .first_test = c_share_tests(tests, condition),
                 .test_count = condition->count);
    }
    c_template(w, "preparation.types");
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_LISTED_CONDITIONS", .value = rows.count });
    c_define_rows(w, "prefix_conditions", &rows, NULL);
}
