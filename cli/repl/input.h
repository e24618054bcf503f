/* Gathering lines into inputs. The parser says whether an input is complete, but it is not asked
 * while more seems to be coming, so that a mistake in a long body is reported once, at its end. */
#ifndef CLI_REPL_INPUT_H
#define CLI_REPL_INPUT_H

#include "cli/repl/session.h"

typedef struct repl_input {
    repl_session *session;
    buffer text; /* the lines that are waiting */
} repl_input;

/* Carries out whatever the line, which ends in a line feed, completes. */
void input_add_line(repl_input *input, buffer *line);

/* Carries out what is waiting, complete or not. */
void input_end(repl_input *input);

#endif
