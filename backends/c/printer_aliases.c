#include "backends/c/printer_aliases.h"

#include "backends/c/data.h"

static void begin_test(c_writer *w, const char *kind, size_t operand)
{
    c_printf(w, "    { PREFIX_ALIAS_%s, %zu, ", kind, operand);
}

static void put_test(c_writer *w, const alias_test *test)
{
    static const char *const kinds[] = {
        [ALIAS_IS_REGISTER] = "REG", [ALIAS_IS_IMMEDIATE] = "IMM",    [ALIAS_IS_IN_CLASS] = "CLASS",
        [ALIAS_IS_SAME] = "SAME",    [ALIAS_SATISFIES] = "PREDICATE",
    };
    begin_test(w, kinds[test->kind], test->operand);
    if (test->kind == ALIAS_IS_REGISTER)
        buffer_text(&w->out, w->unit->target_names->registers.items[test->value]);
    else if (test->kind == ALIAS_IS_IN_CLASS)
        buffer_text(&w->out, w->unit->target_names->classes.items[test->value]);
    else
        c_signed(w, test->value);
    c_printf(w, " },\n");
}

/* The tests for a fixed register or number come first, since they are cheap and seldom hold. */
static bool is_constant(const alias_test *test)
{
    return test->kind == ALIAS_IS_REGISTER || test->kind == ALIAS_IS_IMMEDIATE;
}

/* Returns how many it wrote. */
static size_t put_tests(c_writer *w, const target_alias *alias)
{
    size_t count = alias->tests.count + 1;
    c_printf(w, "    /* ");
    c_comment_text(w, td_value_string(td_record_get(alias->record, "AsmString")));
    c_printf(w, " */\n");
    for (size_t i = 0; i < alias->tests.count; i++)
        if (is_constant(&alias->tests.items[i]))
            put_test(w, &alias->tests.items[i]);
    for (size_t i = 0; i < alias->tests.count; i++)
        if (!is_constant(&alias->tests.items[i]))
            put_test(w, &alias->tests.items[i]);
    for (size_t i = 0; i < alias->format.pieces.count; i++) {
        const target_operand_ref *operand = &alias->format.pieces.items[i].operand;
        if (operand->type->print) {
            begin_test(w, "PRINTABLE", operand->first);
            c_printf(w, "%zu },\n", operand->type->print->number);
            count++;
        }
    }
    c_printf(w, "    { PREFIX_ALIAS_END, 0, 0 },\n");
    return count;
}

/* Returns where each alias's tests start. */
static index_list define_tests(c_writer *w, const target_alias_list *aliases)
{
    index_list starts = { 0 };
    c_printf(w, "\nstatic const prefix_alias_test prefix_alias_tests[] = {\n");
    for (size_t i = 0, count = 0; i < aliases->count; i++) {
        ARRAY_PUSH(w->unit->memory, &starts, count);
        count += put_tests(w, &aliases->items[i]);
    }
    c_printf(w, "};\n");
    return starts;
}

/* Returns where the tests of each condition start, by its number. Those of condition 0 are none,
 * and a place is kept for them since C has no empty arrays. */
static index_list define_features(c_writer *w, const target_alias_list *aliases)
{
    index_list starts = { 0 };
    c_printf(w, "\nstatic const prefix_feature_test prefix_alias_features[] = {\n"
                "    { 0, false, false },\n");
    for (size_t i = 0, count = 1; i < aliases->count; i++) {
        const target_condition *condition = aliases->items[i].condition;
        ARRAY_RESERVE(w->unit->memory, &starts, condition->number + 1);
        starts.count = starts.capacity;
        if (starts.items[condition->number] || !condition->count)
            continue;
        starts.items[condition->number] = count;
        count += condition->count;
        for (const target_feature_test *test = condition->tests;
             test < condition->tests + condition->count; test++)
            c_printf(w, "    { %s, %s, %s },\n",
                     w->unit->target_names->features.items[test->feature->number],
                     test->present ? "true" : "false", test->or_next ? "true" : "false");
    }
    c_printf(w, "};\n");
    return starts;
}

static void define_first_aliases(c_writer *w, const target_alias_list *aliases)
{
    c_numbers firsts = { .memory = w->unit->memory };
    for (size_t opcode = 0, i = 0; opcode <= w->unit->target_names->opcodes.count; opcode++) {
        while (i < aliases->count && aliases->items[i].instr->opcode < opcode)
            i++;
        c_numbers_add(&firsts, i);
    }
    c_define_numbers(w, "prefix_first_aliases", &firsts,
                     "Where each opcode's aliases start; they end where the next's do.");
}

void c_define_aliases(c_writer *w, const target_alias_list *aliases)
{
    if (!aliases->count) {
        c_template(w, "printer.no_aliases");
        return;
    }
    c_template(w, "printer.alias_types");
    index_list tests = define_tests(w, aliases), features = define_features(w, aliases);
    c_printf(w, "\n/* By opcode, and then in the order in which they are tried. */\n"
                "static const prefix_alias prefix_aliases[] = {");
    for (size_t i = 0; i < aliases->count; i++) {
        const target_alias *alias = &aliases->items[i];
        c_item(w);
        c_printf(w, "{ %zu, %zu, %zu, %zu }", alias->instr->operands->count, tests.items[i],
                 features.items[alias->condition->number], alias->condition->count);
    }
    c_end_items(w);
    define_first_aliases(w, aliases);
    c_template(w, "printer.aliases");
}
