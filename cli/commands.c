#include "cli/command.h"

const command *const subcommands[] = {
    &diff_command,
    &show_command,
    NULL,
};
