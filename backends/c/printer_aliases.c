#include "backends/c/printer_aliases.h"

#include "backends/c/rows.h"

static void begin_test(c_writer *w, const char *kind, size_t operand)
{
    c_printf(w, "    { PREFIX_ALIAS_%s, %zu, ", kind, operand);
}

static void put_test(c_writer *w, const alias_test *test)
{
    static const char *const kinds[] = {
        [ALIAS_IS_REGISTER] = "REG", [ALIAS_IS_IMMEDIATE] = "IMM",    [ALIAS_IS_IN_CLASS] = "CLASS",
        [ALIAS_IS_SAME] = "SAME",    [ALIAS_SATISFIES] = "PREDICATE", [ALIAS_IS_IN_MODE] = "MODE",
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

static void define_alias_tables(c_writer *w, const target_alias_list *aliases)
{
    c_rows features = c_test_rows(w->unit), rows = c_new_rows(w->unit, "dddd", NULL);
    c_printf(w, "\nstatic const prefix_alias_test prefix_alias_tests[] = {\n");
    for (size_t i = 0, first_test = 0; i < aliases->count; i++) {
        const target_alias *alias = &aliases->items[i];
        c_append_row(&rows, (const uint64_t[]){ alias->instr->operands->count, first_test,
                                                c_share_tests(&features, alias->condition),
                                                alias->condition->count });
        first_test += put_tests(w, alias);
    }
    c_printf(w, "};\n");
    c_define_rows(w, "prefix_feature_test", "prefix_alias_features", &features, NULL);
    c_define_rows(w, "prefix_alias", "prefix_aliases", &rows,
                  "By opcode, and then in the order in which they are tried.");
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
    define_alias_tables(w, aliases);
    define_first_aliases(w, aliases);
    c_template(w, "printer.aliases");
}
