/* What the word before the cursor could become. */
#ifndef CLI_REPL_COMPLETION_H
#define CLI_REPL_COMPLETION_H

#include "backends/support/array.h"

typedef struct completions {
    size_t typed;      /* bytes of each word that the line already has */
    size_t common;     /* bytes that all the words share */
    string_list words; /* sorted, each once */
} completions;

/* `line` ends at the cursor. Offers commands, operators, keywords, defined names, a record's
 * fields after a dot, and paths after :load. */
completions complete(pool *memory, const td_context *td, const char *line);

#endif
