#include "backends/c/printer_aliases.h"

#include "backends/c/instrs_rules.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

/* ---- Choosing ---- */

/* Numbers the aliases so that two share a number if LLVM has nothing to choose between them by. */
static size_t rivalry_of(pool *memory, key_index *known, const target_alias *alias)
{
    ARRAY(int64_t) key = { 0 };
    ARRAY_PUSH(memory, &key, (int64_t)alias->pattern.instr->opcode);
    ARRAY_PUSH(memory, &key, (int64_t)alias->condition->number);
    ARRAY_PUSH(memory, &key, alias->priority);
    for (size_t i = 0; i < alias->pattern.tests.count; i++) {
        const operand_test *test = &alias->pattern.tests.items[i];
        if (test->kind == OPERAND_FITS && !test->value)
            continue;
        ARRAY_PUSH(memory, &key, test->kind);
        ARRAY_PUSH(memory, &key, (int64_t)test->operand);
        ARRAY_PUSH(memory, &key, test->value);
    }
    return key_index_add(memory, known, key.items, key.count * sizeof *key.items);
}

/* Such aliases are alternative spellings for an assembler, and as in LLVM none is printed. */
static void drop_rivals(pool *memory, printed_alias_list *aliases)
{
    key_index known = { 0 };
    size_t *rivalries = POOL_ARRAY(memory, size_t, aliases->count);
    size_t *sizes = POOL_ARRAY(memory, size_t, aliases->count);
    for (size_t i = 0; i < aliases->count; i++) {
        rivalries[i] = rivalry_of(memory, &known, aliases->items[i].alias);
        sizes[rivalries[i]]++;
    }
    size_t kept = 0;
    for (size_t i = 0; i < aliases->count; i++)
        if (sizes[rivalries[i]] == 1)
            aliases->items[kept++] = aliases->items[i];
    aliases->count = kept;
}

bool c_choose_aliases(const c_unit *unit, size_t variant, printed_alias_list *chosen)
{
    if (target_machine_of(unit->model)->hides_aliases)
        return true;
    const target_alias_list *all = target_aliases_of(unit->model);
    bool is_sound = all != NULL;
    for (size_t i = 0; all && i < all->count; i++) {
        printed_alias each = { .alias = &all->items[i] };
        if (!target_may_print_alias(unit->model, each.alias, variant))
            continue;
        if (!target_alias_format(unit->model, each.alias, variant, &each.format))
            is_sound = false;
        else if ((*each.format.head || each.format.pieces.count) &&
                 c_is_selected(unit, each.alias->pattern.instr))
            ARRAY_PUSH(unit->memory, chosen, each);
    }
    drop_rivals(unit->memory, chosen);
    return is_sound;
}

/* ---- Writing ---- */

/* An operand that has a PrintMethod and no rule needs its hook. */
static void append_tests(c_unit *unit, c_rows *rows, const printed_alias *printed)
{
    const instr_pattern *pattern = &printed->alias->pattern;
    c_append_operand_tests(unit, rows, &pattern->tests);
    for (size_t i = 0; i < printed->format.pieces.count; i++) {
        const asm_piece *piece = &printed->format.pieces.items[i];
        const target_call *print = piece->operand.type->print;
        if (print &&
            !target_text_rule(unit->model, pattern->instr, piece->operand, piece->modifier).rule)
            C_APPEND(rows, prefix_operand_test, .kind = PREFIX_TEST_PRINTABLE,
                     .value = (int64_t)print->number, .operand = piece->operand.first);
    }
    c_end_operand_tests(rows);
}

static void define_alias_tables(c_writer *w, const printed_alias_list *aliases)
{
    c_rows features = C_NAMED_ROWS(w->unit, prefix_feature_test),
           tests = C_ROWS(w->unit, prefix_operand_test);
    c_rows rows = C_ROWS(w->unit, prefix_alias);
    for (size_t i = 0; i < aliases->count; i++) {
        const target_alias *alias = aliases->items[i].alias;
        C_APPEND(&rows, prefix_alias, .operand_count = alias->pattern.instr->operands->count,
                 .tests = tests.count, .feature_tests = c_share_tests(&features, alias->condition),
                 .feature_test_count = alias->condition->count);
        append_tests(w->unit, &tests, &aliases->items[i]);
    }
    c_define_rows(w, "prefix_alias_tests", &tests, NULL);
    c_define_rows(w, "prefix_alias_features", &features, NULL);
    c_define_rows(w, "prefix_aliases", &rows,
                  "By opcode, and then in the order in which they are tried.");
}

static void define_first_aliases(c_writer *w, const printed_alias_list *aliases)
{
    c_numbers firsts = { .memory = w->unit->memory };
    for (size_t opcode = 0, i = 0; opcode <= target_instrs_of(w->unit->model)->count; opcode++) {
        while (i < aliases->count && aliases->items[i].alias->pattern.instr->opcode < opcode)
            i++;
        c_numbers_add(&firsts, i);
    }
    c_define_numbers(w, "prefix_first_aliases", &firsts,
                     "Where each opcode's aliases start; they end where the next's do.");
}

void c_define_aliases(c_writer *w, const printed_alias_list *aliases)
{
    c_template(w, "printer.alias_types");
    define_alias_tables(w, aliases);
    define_first_aliases(w, aliases);
    c_template(w, "printer.aliases");
}
