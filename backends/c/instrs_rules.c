#include "backends/c/instrs_rules.h"

#include "backends/c/register_codes.h"
#include "backends/c/shortcuts/sure_operands.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

_Static_assert((int)RULE_REST == (int)PREFIX_RULE_REST &&
                   (int)RULE_READS_OTHERS == (int)PREFIX_RULE_READS_OTHERS,
               "the model and the template number kinds and flags alike");

/* A register's table has an entry for each code up to its highest. */
enum { MAX_REGISTER_CODE = 65535 };

typedef struct row_run {
    size_t first, count;
} row_run;

typedef struct rule_tables {
    c_unit *unit;
    const target_machine *machine;
    c_rows rules, numbers, *tests;
    c_numbers parts, excluded, registers;
    c_strings texts;
    ARRAY(uint64_t) run; /* being made */
} rule_tables;

/* ---- Registers ---- */

/* Stores the list of those from `*next` on that have the same code, and returns its position. */
static size_t add_register_list(rule_tables *tables, const c_coded_register_list *all, size_t *next)
{
    pool *memory = tables->unit->memory;
    tables->run.count = 0;
    for (uint64_t code = all->items[*next].code;
         *next < all->count && all->items[*next].code == code; ++*next) {
        uint64_t number = all->items[*next].reg->number;
        if (!tables->run.count || tables->run.items[tables->run.count - 1] != number)
            ARRAY_PUSH(memory, &tables->run, number);
    }
    ARRAY_PUSH(memory, &tables->run, 0);
    return c_numbers_add_run(&tables->registers, tables->run.items, tables->run.count);
}

static row_run add_register_table(rule_tables *tables, const target_rule *rule)
{
    if (!rule->reg_class || rule->code == UINT64_MAX)
        return (row_run){ 0 };
    pool scratch = { 0 };
    c_coded_register_list all = c_register_codes(tables->unit, rule);

    row_run table = { 0 };
    uint64_t highest = all.count ? all.items[all.count - 1].code : 0;
    if (highest > MAX_REGISTER_CODE) {
        report_record_error(tables->unit->report, rule->record,
                            "this rule gives '%s' a code above %d",
                            all.items[all.count - 1].reg->name, MAX_REGISTER_CODE);
    } else {
        uint64_t *lists = POOL_ARRAY(&scratch, uint64_t, (size_t)highest + 1);
        for (size_t next = 0; next < all.count;) {
            uint64_t code = all.items[next].code;
            lists[code] = add_register_list(tables, &all, &next);
        }
        table.count = (size_t)highest + 1;
        table.first = c_numbers_add_run(&tables->registers, lists, table.count);
    }
    pool_free(&scratch);
    return table;
}

static void define_register_notes(c_writer *w, const rule_tables *tables)
{
    c_rows rows = C_NAMED_ROWS(w->unit, prefix_reg_note);
    c_numbers numbers = { .memory = w->unit->memory };
    for (size_t i = 0; i <= target_registers_of(w->unit->model)->count; i++) {
        const register_note *note = &tables->machine->register_notes[i];
        const target_condition *needs = note->condition;
        size_t row =
            C_SHARE(&rows, prefix_reg_note, .listed = note->listed ? note->listed->number : 0,
                    .next_form = note->next_form ? note->next_form->number : 0,
                    .first_test = needs ? c_share_tests(tables->tests, needs) : 0,
                    .test_count = needs ? needs->count : 0);
        c_numbers_add(&numbers, row);
    }
    c_define_rows(w, "prefix_reg_notes", &rows, NULL);
    c_define_numbers(w, "prefix_reg_note_numbers", &numbers, "In prefix_reg_notes, by register.");
}

/* ---- Rules ---- */

static size_t add_number(rule_tables *tables, const rule_number *number)
{
    tables->run.count = 0;
    for (size_t i = 0; i < td_value_count(number->excluded); i++) {
        int64_t value;
        if (td_value_int(td_value_item(number->excluded, i), &value))
            ARRAY_PUSH(tables->unit->memory, &tables->run, (uint64_t)value);
    }
    size_t plus = c_strings_add(&tables->texts, number->plus);
    size_t minus = c_strings_add(&tables->texts, number->minus);
    return C_SHARE(&tables->numbers, prefix_number_rule, .min = number->min, .max = number->max,
                   .scale = number->scale, .bias = number->bias, .unit = number->unit,
                   .from = number->from,
                   .first_excluded =
                       c_numbers_add_run(&tables->excluded, tables->run.items, tables->run.count),
                   .excluded_count = tables->run.count, .plus = plus, .minus = minus,
                   .width = number->width, .radix = number->radix, .digits = number->digits,
                   .branch = number->branch, .is_signed = number->is_signed,
                   .has_capitals = number->has_capitals, .is_bare = number->is_bare,
                   .refuses_addresses = number->refuses_addresses, .wraps = number->wraps);
}

static row_run add_parts(rule_tables *tables, const target_rule *rule)
{
    tables->run.count = 0;
    for (size_t i = 0; i < rule->part_count; i++)
        ARRAY_PUSH(tables->unit->memory, &tables->run, rule->parts[i]->serial);
    return (row_run){ c_numbers_add_run(&tables->parts, tables->run.items, rule->part_count),
                      rule->part_count };
}

static int compare_rows(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_rule *const *a = left, *const *b = right;
    return COMPARE_NUMBERS((*a)->value, (*b)->value);
}

/* The parts again, with a long run of leading rows sorted. `count` is of those. */
static row_run add_sorted_parts(rule_tables *tables, const target_rule *choice)
{
    enum { WORTH_SORTING = 8 };
    size_t count = 0;
    while (count < choice->part_count && choice->parts[count]->kind == RULE_ROW &&
           choice->parts[count]->code == (uint64_t)choice->parts[count]->value)
        count++;
    if (count < WORTH_SORTING)
        return (row_run){ add_parts(tables, choice).first, 0 };

    const target_rule **parts =
        POOL_ARRAY(tables->unit->memory, const target_rule *, choice->part_count);
    for (size_t i = 0; i < choice->part_count; i++)
        parts[i] = choice->parts[i];
    stable_sort((void *)parts, count, sizeof *parts, compare_rows, NULL);
    target_rule sorted = { .parts = parts, .part_count = choice->part_count };
    return (row_run){ add_parts(tables, &sorted).first, count };
}

static void add_rule(rule_tables *tables, const target_rule *rule)
{
    const target_rule *numeric = rule->kind == RULE_NUMBER ? rule : rule->branch;
    size_t number = numeric ? add_number(tables, numeric->number) : 0;
    row_run run =
        rule->kind == RULE_REGISTER ? add_register_table(tables, rule) : add_parts(tables, rule);
    uint64_t code = rule->code, mask = rule->mask;
    if (rule->kind == RULE_CHOICE) {
        row_run sorted = add_sorted_parts(tables, rule);
        code = sorted.first;
        mask = sorted.count;
    }
    C_APPEND(&tables->rules, prefix_rule, .code = code, .mask = mask, .value = rule->value,
             .first = run.first, .count = run.count, .number = number,
             .text = c_strings_add(&tables->texts, rule->text),
             .regclass = rule->reg_class ? rule->reg_class->number : 0,
             .first_test = c_share_tests(tables->tests, rule->condition),
             .test_count = rule->condition->count,
             .flags = rule->flags | (rule->reads_others ? RULE_READS_OTHERS : 0),
             .distance = (int16_t)rule->distance, .kind = rule->kind, .size = rule->size);
}

void c_define_rules(c_writer *w, c_rows *tests)
{
    c_unit *unit = w->unit;
    c_numbers empty = { .memory = unit->memory };
    rule_tables tables = {
        .unit = unit,
        .machine = target_machine_of(unit->model),
        .rules = C_ROWS(unit, prefix_rule),
        .numbers = C_ROWS(unit, prefix_number_rule),
        .tests = tests,
        .parts = empty,
        .excluded = empty,
        .registers = empty,
        .texts.memory = unit->memory,
    };
    C_APPEND(&tables.rules, prefix_rule, 0);
    C_APPEND(&tables.numbers, prefix_number_rule, 0);
    c_numbers_add(&tables.registers, 0); /* the empty list */
    const target_rules *rules = target_rules_of(unit->model);
    for (size_t i = 0; i < rules->count; i++)
        add_rule(&tables, rules->items[i]);
    if (!rules->count) /* keeps dead code in bounds, for compilers */
        C_APPEND(&tables.rules, prefix_rule, 0);

    c_template(w, "rules.types");
    c_define_rows(w, "prefix_rules", &tables.rules, NULL);
    c_define_numbers(w, "prefix_rule_parts", &tables.parts, "In prefix_rules.");
    c_define_rows(w, "prefix_number_rules", &tables.numbers, NULL);
    c_define_numbers(w, "prefix_excluded_numbers", &tables.excluded, NULL);
    c_define_numbers(w, "prefix_rule_regs", &tables.registers,
                     "Tables by code, and the lists of registers that they point to.");
    c_define_strings(w, "prefix_rule_texts", &tables.texts, NULL);
    define_register_notes(w, &tables);
}

/* ---- Tests of operands ---- */

void c_end_operand_tests(c_rows *rows)
{
    C_APPEND(rows, prefix_operand_test, .kind = PREFIX_TEST_END);
}

void c_append_operand_test(c_unit *unit, c_rows *rows, const operand_test *test)
{
    prefix_operand_test row = c_sure_operands(unit, test);
    row.value = test->value;
    row.rule = c_rule_number(test->rule);
    row.operand = test->operand;
    row.kind = PREFIX_TEST_REG + test->kind;
    c_append_row(rows, "prefix_operand_test", &row);
}

/* A test for a fixed register or number is cheap, and seldom holds. */
static bool is_constant(const operand_test *test)
{
    return test->kind == OPERAND_IS_REGISTER || test->kind == OPERAND_IS_IMMEDIATE;
}

static bool is_repeated(const operand_test_list *tests, const operand_test *test)
{
    for (const operand_test *each = tests->items; each < test; each++)
        if (each->kind == test->kind && each->operand == test->operand &&
            each->value == test->value && each->rule == test->rule)
            return true;
    return false;
}

void c_append_operand_tests(c_unit *unit, c_rows *rows, const operand_test_list *tests)
{
    for (int is_late = 0; is_late <= 1; is_late++)
        for (const operand_test *test = tests->items; test < TD_END(*tests); test++)
            if (is_constant(test) != is_late && !is_repeated(tests, test))
                c_append_operand_test(unit, rows, test);
}
