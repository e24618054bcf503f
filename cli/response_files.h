/* `@FILE` on the command line stands for the words in FILE. White space separates them; quotes and
 * backslashes protect it as in the shell. A response file may name others. Where there is no
 * such file, the word stands for itself. */
#ifndef CLI_RESPONSE_FILES_H
#define CLI_RESPONSE_FILES_H

#include "backends/support/array.h"
#include "backends/support/report.h"

/* Appends the word, or the words that it stands for. False after reporting an error. */
bool expand_word(pool *memory, reporter *report, const char *word, string_list *words);

#endif
