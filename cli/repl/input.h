/* Gathering lines into inputs. The parser says whether an input is complete, but it is not asked
 * while more seems to be coming, so that a mistake in a long body is reported once, at its end. */
#ifndef CLI_REPL_INPUT_H
#define CLI_REPL_INPUT_H

#include "cli/repl/session.h"

/* What the tokens of the waiting lines show. It is brought up to date line by line. */
typedef struct text_shape {
    size_t scanned; /* bytes so far; a comment or code block that is still open comes next */
    size_t open_braces;
    size_t open_others; /* parentheses, brackets and #ifdef regions */
    size_t open_ifs;    /* that are outside braces and could still take an `else` */
    bool needs_more;    /* the last token cannot end an input */
    bool is_in_statement, is_in_value;
} text_shape;

/* Start from { .session }. */
typedef struct repl_input {
    repl_session *session;
    buffer text; /* the lines that are waiting */
    text_shape shape;
    size_t asked_at; /* the text's length when the parser last found it unfinished */
} repl_input;

/* Carries out whatever the line, which ends in a line feed, completes. */
void input_add_line(repl_input *input, buffer *line);

/* Carries out what is waiting, complete or not. */
void input_end(repl_input *input);

/* Forgets what is waiting. */
void input_clear(repl_input *input);

#endif
