/* Reading lines from standard input. A terminal gets prompts, and where the program was built with
 * libedit, editing, history and completion. */
#ifndef CLI_REPL_EDITOR_H
#define CLI_REPL_EDITOR_H

#include "backends/support/buffer.h"

typedef struct line_editor line_editor;

typedef enum line_status { LINE_READ, LINE_CANCELLED, LINE_END } line_status;

/* Completion draws on whichever context is at `*td`. While a terminal is open, Ctrl-C only cancels
 * a line or an evaluation. */
NEVER_NULL line_editor *editor_open(td_context *const *td);
void editor_close(line_editor *editor);

bool editor_is_interactive(const line_editor *editor);

/* Replaces what `line` holds. A line that was read ends in a line feed. */
line_status editor_read(line_editor *editor, const char *prompt, buffer *line);

#endif
