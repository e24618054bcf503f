/* What asm and disasm share: a description, its rules, one of its CPUs, and an input. */
#ifndef CLI_MACHINE_OPTIONS_H
#define CLI_MACHINE_OPTIONS_H

#include "backends/engine/machine.h"
#include "cli/command.h"

/* For a command's `accept_options`. */
void machine_accept_options(arguments *args);

typedef struct machine_input {
    machine cpu;
    int file; /* the second operand, or standard input */
    const char *name;
    bool has_address;
    uint64_t address;
} machine_input;

typedef bool machine_work(invocation *call, machine_input *input);

/* Opens all that the command line names, and does the work on it. */
exit_status run_on_machine(invocation *call, engine_use use, machine_work *work);

#endif
