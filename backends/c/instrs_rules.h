/* The tables of rules in prefix_instrs.h, which the other headers run too. */
#ifndef BACKENDS_C_INSTRS_RULES_H
#define BACKENDS_C_INSTRS_RULES_H

#include "backends/c/rows.h"
#include "backends/target/instr_patterns.h"

/* Both add to `tests`, the rows of prefix_rule_tests. */
void c_define_rules(c_writer *w, c_rows *tests);
bool c_define_machine(c_writer *w, c_rows *tests);

/* A rule's position in prefix_rules; 0 for NULL. */
static inline size_t c_rule_number(const target_rule *rule)
{
    return rule ? rule->serial : 0;
}

/* Rows of prefix_operand_test. */

void c_append_operand_test(c_unit *unit, c_rows *rows, const operand_test *test);

/* Appends the tests, the cheap ones first, but not the row that ends them. */
void c_append_operand_tests(c_unit *unit, c_rows *rows, const operand_test_list *tests);

void c_end_operand_tests(c_rows *rows);

#endif
