/* Short cuts for the tests of aliases and rewrites: operands that are sure to pass. */
#ifndef BACKENDS_C_SHORTCUTS_SURE_OPERANDS_H
#define BACKENDS_C_SHORTCUTS_SURE_OPERANDS_H

#include "backends/c/rows.h"
#include "backends/target/instr_patterns.h"

/* A row of which only the members for the short cut are set. They may be all zeros. */
prefix_operand_test c_sure_operands(c_unit *unit, const operand_test *test);

#endif
