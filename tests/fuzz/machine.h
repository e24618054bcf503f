/* The machine on which the parser and the assembler are fuzzed. It is FUZZ_MACHINE, a description
 * with its rules, whose includes are in td/ or in the folders of FUZZ_INCLUDES, with colons between
 * them; and its CPU is FUZZ_CPU. */
#ifndef TESTS_FUZZ_MACHINE_H
#define TESTS_FUZZ_MACHINE_H

#include "backends/engine/machine.h"
#include "tests/fuzz/target.h"

/* Loads it on the first call. `usual` is a path in the source tree, for want of FUZZ_MACHINE. */
const machine *fuzzed_machine(const char *usual);

#endif
