/* The text of --help, made from a command's own description and option tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void write_help(buffer *out, const command *chosen, const arguments *args);

#endif
