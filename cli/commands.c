#include "cli/command.h"

const command *const subcommands[] = {
    NULL,
};
