/* The text of one version of a file. It never changes, so an editor's buffer and the evaluations
 * that read it can share it. As in the evaluator, every line ends with \n alone.
 *
 * The server counts in offsets, which are bytes from the start. Only the protocol has positions.
 * Any thread may read `bytes`; all else is for the server's own thread. */
#ifndef LSP_TEXT_TEXT_H
#define LSP_TEXT_TEXT_H

#include "backends/support/array.h"

#include <stdint.h>

/* No offset, token or item. */
#define NONE SIZE_MAX

typedef struct file_text {
    const char *bytes; /* with a NUL after them */
    size_t length;
    size_t mark; /* the length of the byte-order mark that it starts with, or 0 */

    size_t holders;
    pool memory;
    index_list line_starts;       /* these three are made on first use */
    struct token_list *tokens;    /* see tokens.h */
    struct outline_list *outline; /* see outline.h */
} file_text;

typedef struct span {
    size_t begin, end;
} span;

typedef enum encoding { ENCODING_UTF16, ENCODING_UTF8 } encoding;

/* Both count from 0, the second in the encoding's units. */
typedef struct position {
    size_t line, character;
} position;

/* Each of these three gives a text that needs a text_release(), which accepts NULL. */
file_text *text_new(const char *bytes, size_t length);
file_text *text_replace(const file_text *old, span part, const char *bytes, size_t length);
file_text *text_hold(file_text *held);
void text_release(file_text *held);

size_t text_line_count(file_text *in);
size_t text_line_of(file_text *in, size_t offset);

/* Without its end. A line past the last is empty, and at the end of the text. */
span text_line(file_text *in, size_t line);

/* A position past the end of its line means that end. */
size_t text_offset(file_text *in, position at, encoding unit);
position text_position(file_text *in, size_t offset, encoding unit);

/* Of the evaluator's line and column. */
size_t text_locate(file_text *in, td_location location);

/* Where an offset of one version is in another, found by its line's text; NONE if that is gone. */
size_t text_follow(file_text *from, size_t offset, file_text *to);

const char *text_copy(pool *memory, const file_text *in, span part);
bool text_is(const file_text *in, span part, const char *wanted);

#endif
