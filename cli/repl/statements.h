/* What a session has been told: its inputs cut into top-level statements, so that one of them can
 * be replaced and all of them evaluated again. */
#ifndef CLI_REPL_STATEMENTS_H
#define CLI_REPL_STATEMENTS_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"

typedef struct statement {
    const char *text; /* the source, or a file's path */
    bool is_file;
    const char *input; /* its name, for locations */
    size_t line;       /* in that input, from 1 */
    /* What it defines, as it is spelled: "class Reg", or "def R # n" for a loop. A statement can
     * replace one with the same heading. Empty if it defines nothing. */
    const char *heading;
} statement;

typedef ARRAY(statement) statement_list;

typedef struct split_input {
    statement_list statements;
    statement value; /* that the input ends in; its text is NULL if there is none */
} split_input;

/* An input that has a preprocessor directive stays whole. */
split_input split_statements(pool *memory, const char *input, const char *text, size_t length);

statement file_statement(pool *memory, const char *path);

/* As a line or more of a .td file. */
void write_statement(buffer *out, const statement *written);

#endif
