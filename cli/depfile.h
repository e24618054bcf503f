/* The dependency file of -d: one rule that make and ninja both read. */
#ifndef CLI_DEPFILE_H
#define CLI_DEPFILE_H

#include "cli/command.h"

/* -d and --depfile-phony. */
void depfile_accept_options(arguments *args);

/* Adds the file of -d to the outputs. Its prerequisites are what `td` included, or without any, the
 * `input` file: CMake cannot read a rule that has none. False after reporting an error, such as a
 * name that a rule cannot hold. */
bool depfile_add(invocation *call, const td_context *td, const string_list *targets,
                 const char *input);

#endif
