/* A command is one way to run the program: the default one, which runs actions, or a subcommand.
 * To add one, define it in a file of its own, declare it here, and list it in commands.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "backends/support/budget.h"
#include "cli/evaluation.h"
#include "cli/outputs.h"
#include "cli/phases.h"

typedef enum exit_status {
    STATUS_DONE = 0,
    STATUS_BAD_INPUT = 1,
    STATUS_BAD_USAGE = 2,
    /* As diff(1) has them; lint's findings count as differences. */
    STATUS_DIFFERENT = 1,
    STATUS_TROUBLE = 2
} exit_status;

/* One run of a command, with the options that all commands share already read. */
typedef struct invocation {
    const arguments *args;
    evaluation_options evaluation;
    pool *memory;
    reporter *report;
    bool color; /* whether text for people in the main output should have colour */
    output_set *outputs;
    phase_timer *timer;
    string_list found_inputs; /* roots that no operand names; no output may replace one */
    buffer *output;           /* see invocation_output() */
} invocation;

typedef struct command {
    const char *name;
    const char *usage;                       /* what follows "tdgen NAME"; a line for each form */
    const char *summary;                     /* a short phrase, for the list of commands */
    const char *description;                 /* whole lines for its own --help; may be NULL */
    const option *options;                   /* its own; may be NULL */
    void (*accept_options)(arguments *args); /* for options in several groups; may be NULL */

    /* The status that means failure: STATUS_BAD_INPUT or STATUS_TROUBLE. After it, or after
     * STATUS_BAD_USAGE, no output file is replaced. */
    exit_status failure;
    exit_status (*run)(invocation *call);
} command;

/* The subcommands, ending with NULL. */
extern const command *const subcommands[];

extern const command actions_command, diff_command, show_command, explain_command, lint_command,
    eval_command, asm_command, disasm_command, repl_command;

/* Runs a command on the words after the program's name, less the subcommand's own. */
exit_status command_run(const command *chosen, const string_list *words, const char *program);

/* Makes all of a command's options known: its own and the shared ones. */
void command_accept_options(const command *chosen, arguments *args);

/* The main output: the file of -o, else standard output. It is flushed and put in place after the
 * command returns. NULL after reporting an error. */
buffer *invocation_output(invocation *call);

/* False after reporting that an output begun so far would replace a file that `td` included. */
bool invocation_spare_sources(const invocation *call, const td_context *td);

/* The limits for a budget_guard(). Every command runs under one. */
budget_limits command_limits(const evaluation_options *options);

/* For a thread that evaluates or walks values, as deep as the limits allow. */
uint64_t command_stack_size(const invocation *call);

/* Reports a mistake on the command line, and returns STATUS_BAD_USAGE. */
exit_status usage_error(invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
