/* The tables behind prefix_init_config(), and the rest that is true of the machine as a whole. */
#include "backends/c/instrs_rules.h"
#include "backends/target/patterns.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rewrites.h"

/* ---- What depends on the CPU ---- */

static void append_cpu_rule(c_rows *rows, c_rows *tests, const target_condition *condition,
                            size_t value, size_t count)
{
    C_APPEND(rows, prefix_cpu_rule, .first_test = c_share_tests(tests, condition),
             .test_count = condition->count, .value = value, .count = count);
}

static void define_cpu_rules(c_writer *w, const char *name, c_rows *rows)
{
    C_APPEND(rows, prefix_cpu_rule, 0);
    c_define_rows(w, name, rows, NULL);
}

static void define_default_features(c_writer *w, const target_machine *machine, c_rows *tests)
{
    c_rows rows = C_ROWS(w->unit, prefix_cpu_rule);
    for (size_t i = 0; i < machine->default_features.count; i++) {
        const default_feature *each = &machine->default_features.items[i];
        append_cpu_rule(&rows, tests, each->condition, each->feature->number, 1);
    }
    define_cpu_rules(w, "prefix_default_features", &rows);
}

static int compare_modes(const void *left, const void *right, const void *context)
{
    const target_condition *const *conditions = context;
    return COMPARE_NUMBERS(conditions[*(const size_t *)right]->count,
                           conditions[*(const size_t *)left]->count);
}

/* Where a CPU could be in several modes, it is in the one that asks the most of it. */
static void define_modes(c_writer *w, const target_machine *machine, c_rows *tests)
{
    index_list modes = { 0 };
    for (size_t mode = 0; mode < target_features_of(w->unit->model)->mode_count; mode++)
        if (machine->mode_conditions[mode])
            ARRAY_PUSH(w->unit->memory, &modes, mode);
    ARRAY_SORT(&modes, compare_modes, machine->mode_conditions);

    c_rows rows = C_ROWS(w->unit, prefix_cpu_rule);
    for (size_t i = 0; i < modes.count; i++)
        append_cpu_rule(&rows, tests, machine->mode_conditions[modes.items[i]], modes.items[i], 1);
    define_cpu_rules(w, "prefix_mode_rules", &rows);
}

static bool add_namespace(const c_unit *unit, const namespace_order *order, const char *name,
                          const string_list *known, c_numbers *lists)
{
    td_suggestions near = { .wanted = name };
    for (size_t i = 0; i < known->count; i++) {
        if (strcmp(known->items[i], name) == 0) {
            c_numbers_add(lists, i);
            return true;
        }
        td_suggest(&near, known->items[i]);
    }
    return report_record_error(unit->report, order->record,
                               "no instruction has the DecoderNamespace '%s'%s", name,
                               did_you_mean(unit->memory, &near));
}

static bool define_namespaces(c_writer *w, const target_machine *machine, c_rows *tests)
{
    c_rows rows = C_ROWS(w->unit, prefix_cpu_rule);
    c_numbers lists = { .memory = w->unit->memory };
    string_list known = { 0 };
    if (machine->namespace_orders.count)
        known = target_namespaces(w->unit->model);
    for (size_t i = 0; i < machine->namespace_orders.count; i++) {
        const namespace_order *order = &machine->namespace_orders.items[i];
        append_cpu_rule(&rows, tests, order->condition, lists.values.count, order->names.count);
        for (size_t j = 0; j < order->names.count; j++)
            if (!add_namespace(w->unit, order, order->names.items[j], &known, &lists))
                return false;
    }
    define_cpu_rules(w, "prefix_namespace_rules", &rows);
    c_define_ids(w, "prefix_namespace", "prefix_namespace_lists", &lists, NULL);
    return true;
}

/* ---- Rewrites ---- */

static void define_rewrites(c_writer *w, const char *name, const target_rewrite_list *rewrites,
                            c_rows *operand_tests, c_rows *tests)
{
    c_rows rows = C_NAMED_ROWS(w->unit, prefix_rewrite);
    for (size_t i = 0; i < rewrites->count; i++) {
        const target_rewrite *each = &rewrites->items[i];
        size_t first_test = operand_tests->count;
        c_append_operand_tests(w->unit, operand_tests, &each->tests);
        c_end_operand_tests(operand_tests);
        C_APPEND(&rows, prefix_rewrite, .from = each->from->opcode, .to = each->to->opcode,
                 .tests = first_test, .results = operand_tests->count,
                 .first_test = c_share_tests(tests, each->condition),
                 .test_count = each->condition->count);
        for (size_t j = 0; j < each->results.count; j++)
            c_append_operand_test(w->unit, operand_tests, &each->results.items[j]);
    }
    C_APPEND(&rows, prefix_rewrite, .from = UINT32_MAX);
    c_define_rows(w, name, &rows, NULL);
}

static void define_compression(c_writer *w, c_rows *tests)
{
    const target_rewrites *rewrites = target_rewrites_of(w->unit->model);
    c_rows operand_tests = C_ROWS(w->unit, prefix_operand_test);
    c_template(w, "operand_tests.types");
    define_rewrites(w, "prefix_expansions", &rewrites->expansions, &operand_tests, tests);
    define_rewrites(w, "prefix_compressions", &rewrites->compressions, &operand_tests, tests);
    c_define_rows(w, "prefix_rewrite_tests", &operand_tests, NULL);
}

/* ---- The machine ---- */

bool c_define_machine(c_writer *w, c_rows *tests)
{
    const target_machine *machine = target_machine_of(w->unit->model);
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_IS_BIG_ENDIAN", .value = machine->is_big_endian },
                       { .name = "PREFIX_WORD_SIZE", .value = machine->word_size },
                       { .name = "PREFIX_PRINTED_NAMES", .value = machine->alt_names },
                       { .name = "PREFIX_MEMORY_SIZE",
                         .value = machine->memory_size,
                         .comment = "of the instructions whose fields are reordered" });
    c_rows order = C_ROWS(w->unit, prefix_slice);
    c_share_slices(&order, machine->memory_order.items, machine->memory_order.count);
    C_APPEND(&order, prefix_slice, 0);
    c_define_rows(w, "prefix_memory_order", &order, "An empty one ends them.");

    c_template(w, "machine.types");
    define_default_features(w, machine, tests);
    define_modes(w, machine, tests);
    define_compression(w, tests);
    return define_namespaces(w, machine, tests);
}
