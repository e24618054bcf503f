#include "cli/command.h"

const command *const subcommands[] = {
    &diff_command,   &show_command, &explain_command, &lint_command, &asm_command,
    &disasm_command, &eval_command, &repl_command,    NULL,
};
