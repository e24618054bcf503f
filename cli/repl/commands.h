/* The REPL's commands, which start with a colon. */
#ifndef CLI_REPL_COMMANDS_H
#define CLI_REPL_COMMANDS_H

#include "cli/repl/session.h"

/* Each with its colon; NULL past the end. */
const char *repl_command_name(size_t index);

/* Whether the line starts with a command's whole name, and so is no `: Parent` of a record. */
bool starts_with_command(const char *line);

/* Whether the line is `help`, perhaps with a topic, or `quit`, and the session has no such name. */
bool is_bare_command(const repl_session *session, const char *line);

/* The line starts with a colon, or is a bare command. The start of a command's name stands for the
 * whole. */
void run_repl_command(repl_session *session, const char *line);

#endif
